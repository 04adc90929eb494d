import type { Json, Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { DialogButtons } from '../../actions/confirm.tsx'
import { useModal } from '../../actions/modal.tsx'
import { useAction } from '../../actions/use-action.ts'
import { useRepeatKey } from '../../actions/use-repeat-key.ts'
import { shortId, spelt } from '../../format.ts'
import { Field, readJson, submitted } from '../../ui/controls.tsx'
import { Failure } from '../../ui/layout.tsx'
import { RunLink } from '../../ui/values.tsx'

const SHOWN = 10

/** The signals that a workflow, or one below it, waits for. */
export function OpenSignals({ run }: { run: Run }): ReactNode {
  const open = useModal()
  const waits = run.waitingOn.filter((each) => each.for === 'signal').slice(0, SHOWN)
  return waits.map(({ id: name, runId }, place) => (
    <div key={place} className="card asks entry-head">
      <span className="grows">
        Run <RunLink id={runId} /> waits for the signal <b>{spelt(name)}</b>.
      </span>
      <button
        onClick={() =>
          open({
            title: `Send ${spelt(name)} to run ${shortId(runId)}`,
            body: (close) => <SignalForm runId={runId} name={name} close={close} />,
          })
        }
      >
        Send signal
      </button>
    </div>
  ))
}

function SignalForm({
  runId,
  name,
  close,
}: {
  runId: string
  name: string
  close: () => void
}): ReactNode {
  const repeatKey = useRepeatKey()
  const send = useAction(
    async (client, typed: string) => {
      const payload = readJson('The payload', typed) as Json | undefined
      // A signal that nothing waits for is kept, and would answer the next wait of that name.
      const { waitingOn } = await client.runs.get(runId)
      if (!waitingOn.some((each) => each.id === name && each.runId === runId))
        throw new Error(
          'Not sent: the run no longer waits for this signal. It may have had it already.',
        )
      await client.runs.signal(runId, { name, payload }, { idempotencyKey: repeatKey.of(typed) })
      close()
      return (
        <>
          The signal was sent to run <RunLink id={runId} />.
        </>
      )
    },
    `signal run ${shortId(runId)}`,
    { showsFailure: true },
  )
  return (
    <form className="stack" onSubmit={submitted(({ payload = '' }) => send.start(payload))}>
      <Field label="Payload, as JSON (optional)">
        <textarea name="payload" className="mono" rows={4} />
      </Field>
      <Failure error={send.error} />
      <DialogButtons close={close}>
        <button className="primary guarded" disabled={send.isPending}>
          Send
        </button>
      </DialogButtons>
    </form>
  )
}
