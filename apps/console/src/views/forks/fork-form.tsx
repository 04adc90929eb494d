import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { DialogButtons } from '../../actions/confirm.tsx'
import { useModal } from '../../actions/modal.tsx'
import { useAction } from '../../actions/use-action.ts'
import { useRepeatKey } from '../../actions/use-repeat-key.ts'
import { shortId } from '../../format.ts'
import { Field, submitted } from '../../ui/controls.tsx'
import { Failure } from '../../ui/layout.tsx'
import { goTo, type Params } from '../../url.ts'
import { useAcceptance } from '../run/use-acceptance.ts'

export function ForkRun({ run }: { run: Run }): ReactNode {
  const open = useModal()
  const title = `Fork run ${shortId(run.id)}`
  const isWorkflow = Boolean(useAcceptance(run.id)?.workflow)
  return (
    <button
      disabled={isWorkflow}
      title={isWorkflow ? 'Only the agents’ runs under a workflow can be forked.' : undefined}
      onClick={() => open({ title, body: (close) => <ForkForm run={run} close={close} /> })}
    >
      Fork
    </button>
  )
}

function ForkForm({ run, close }: { run: Run; close: () => void }): ReactNode {
  const repeatKey = useRepeatKey()
  const fork = useAction(
    async (client, { keepSteps, model, instructions }: Params) => {
      const overrides = {
        model: model?.trim() || undefined,
        instructions: instructions || undefined,
      }
      const request = { keepSteps: Number(keepSteps), overrides }
      const { id } = await client.runs.fork(run.id, request, {
        idempotencyKey: repeatKey.of(request),
      })
      close()
      goTo(`/runs/${id}/compare`)
    },
    `fork run ${shortId(run.id)}`,
    { showsFailure: true },
  )
  return (
    <form className="stack" onSubmit={submitted(fork.start)}>
      <p>
        The run is made again, with what it saw then. No tool runs: a call that it made gets the
        recorded result. Nothing enters its session or memory, but the model’s calls are paid for.
      </p>
      <div className="fields">
        <Field label="Steps to keep">
          <input name="keepSteps" type="number" min={0} max={run.steps} defaultValue={0} required />
        </Field>
        <Field label="Another model (optional)">
          <input name="model" placeholder="provider:model" />
        </Field>
      </div>
      <Field label="Other instructions (optional)">
        <textarea name="instructions" rows={5} />
      </Field>
      <Failure error={fork.error} />
      <DialogButtons close={close}>
        <button className="primary guarded" disabled={fork.isPending}>
          Fork
        </button>
      </DialogButtons>
    </form>
  )
}
