import type { RunloreClient } from '@runlore/client'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useAction, useClient } from '../data.ts'
import { Failure, Loaded } from './layout.tsx'

interface Props<Result> {
  /** On the button that opens it, and on the one that does it. */
  verb: string
  title: string
  destructive?: boolean
  act: (client: RunloreClient, dryRun: boolean) => Promise<Result>
  preview: (result: Result) => ReactNode
  onDone?: () => void
}

/** A button that first shows what a dry run finds, and acts on the second click. */
export function Confirm<Result>(props: Props<Result>): ReactNode {
  // The close event comes late, so each opening is a new dialog that an earlier one cannot close.
  const [opening, setOpening] = useState(0)
  return (
    <>
      <button
        className={props.destructive ? 'risky' : undefined}
        onClick={() => setOpening(opening + 1)}
      >
        {props.verb}
      </button>
      {opening > 0 && <Dialog key={opening} {...props} onClose={() => setOpening(0)} />}
    </>
  )
}

/** The second step alone, for a view that has its own reason to open it. */
export function Dialog<Result>({
  verb,
  title,
  destructive,
  act,
  preview,
  onDone,
  onClose,
}: Props<Result> & { onClose: () => void }): ReactNode {
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current?.showModal(), [])
  const client = useClient()
  const dryRun = useQuery({
    queryKey: ['dry run', id],
    queryFn: () => act(client, true),
    gcTime: 0,
    staleTime: 'static',
  })
  const action = useAction(async (same) => {
    await act(same, false)
    dialog.current?.close()
    onDone?.()
  })
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      <Loaded query={dryRun}>{preview}</Loaded>
      <Failure error={action.error} />
      <form method="dialog" className="row pager">
        <button>Close</button>
        <button
          type="button"
          className={destructive ? 'primary risky' : 'primary'}
          disabled={!dryRun.isSuccess || action.isPending}
          onClick={() => action.mutate(undefined)}
        >
          {verb}
        </button>
      </form>
    </dialog>
  )
}
