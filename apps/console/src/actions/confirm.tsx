import type { RunloreClient } from '@runlore/client'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useId } from 'react'
import { connect, useConnection } from '../connection.ts'
import { useOperator } from '../operator.ts'
import { Failure, Loaded } from '../ui/layout.tsx'
import { useModal } from './modal.tsx'
import { useAction } from './use-action.ts'

export interface Question<Found> {
  /** On the button that asks, and on the one that does it. */
  verb: string
  title: string
  destructive?: boolean
  /** A dry run. It is made once, so that `act` is given what `preview` has shown. */
  look: (client: RunloreClient) => Promise<Found>
  preview: (found: Found) => ReactNode
  /** Returns the outcome. */
  act: (client: RunloreClient, found: Found) => Promise<ReactNode>
}

export function useAsk(): <Found>(question: Question<Found>) => void {
  const open = useModal()
  return (question) =>
    open({ title: question.title, body: (close) => <Asking question={question} close={close} /> })
}

/** A button that first shows what a dry run finds, and acts on the second click. */
export function Confirm<Found>({
  small,
  disabled,
  ...question
}: Question<Found> & { small?: boolean | undefined; disabled?: boolean }): ReactNode {
  const ask = useAsk()
  const classes = [question.destructive && 'warns', small && 'link'].filter(Boolean).join(' ')
  return (
    <button className={classes} disabled={disabled} onClick={() => ask(question)}>
      {question.verb}
    </button>
  )
}

function Asking<Found>({
  question,
  close,
}: {
  question: Question<Found>
  close: () => void
}): ReactNode {
  const { verb, destructive, look, preview, act } = question
  const connection = useConnection()
  const found = useQuery({
    queryKey: ['dry run', useId()],
    queryFn: async () => ({ it: await look(connect(connection, 'change')) }),
    staleTime: 'static',
  })
  const action = useAction(async (client, it: Found) => {
    const outcome = await act(client, it)
    close()
    return outcome
  }, verb.toLowerCase())
  return (
    <>
      <Loaded query={found}>{({ it }) => preview(it)}</Loaded>
      <Failure error={action.error} />
      <DialogButtons close={close}>
        <button
          className={destructive ? 'primary risky' : 'primary guarded'}
          disabled={!found.data || action.isPending}
          onClick={() => found.data && action.start(found.data.it)}
        >
          {verb}
        </button>
      </DialogButtons>
    </>
  )
}

export function DialogButtons({
  close,
  children,
}: {
  close: () => void
  children: ReactNode
}): ReactNode {
  return (
    <div className="row">
      <span className="muted grows">In the app {useOperator().app}</span>
      <button type="button" onClick={close}>
        Close
      </button>
      {children}
    </div>
  )
}
