import type { RunloreClient } from '@runlore/client'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { useRepeatKey } from '../../actions/use-repeat-key.ts'
import { submitted } from '../../ui/controls.tsx'
import { Failure } from '../../ui/layout.tsx'

interface Props {
  label: string
  /** As in "Could not …". */
  what: string
  placeholder?: string
  disabled: boolean
  /** Where it goes. The same text for the same place gets the same key, until it has been sent. */
  to: unknown
  send: (client: RunloreClient, text: string, key: string) => Promise<void>
}

export function Composer({
  label,
  what,
  placeholder = label,
  disabled,
  to,
  send,
}: Props): ReactNode {
  const [typed, setTyped] = useState('')
  const repeatKey = useRepeatKey()
  const action = useAction(
    async (client, text: string) => {
      await send(client, text, repeatKey.of([to, text]))
      repeatKey.done()
      // The next message may have been begun while this one was on its way.
      setTyped((now) => (now.startsWith(text) ? now.slice(text.length) : now))
    },
    what,
    { showsFailure: true },
  )
  return (
    <>
      <form className="row" onSubmit={submitted(() => typed.trim() && action.start(typed))}>
        <textarea
          className="grows"
          aria-label={label}
          placeholder={placeholder}
          rows={2}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        <button className="primary" disabled={disabled || action.isPending}>
          Send
        </button>
      </form>
      <Failure error={action.error} />
    </>
  )
}

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  // Enter also picks a character in an input method, and must not send half a sentence.
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
  event.preventDefault()
  event.currentTarget.form?.querySelector('button')?.click()
}
