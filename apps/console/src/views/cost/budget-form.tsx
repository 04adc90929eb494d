import type { Budget, RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { DialogButtons } from '../../actions/confirm.tsx'
import { changeAsShown } from '../../actions/definitions.ts'
import { useAction } from '../../actions/use-action.ts'
import { Field, readJson, submitted } from '../../ui/controls.tsx'
import { Failure } from '../../ui/layout.tsx'
import { userMeantBy } from '../typed-ids.ts'

type Definition = Parameters<RunloreClient['budgets']['put']>[1]
type Fields = Record<string, string | undefined>

/** The API checks the values, and its errors name the fields. */
function definitionOf({
  per,
  period,
  limitUsd,
  limitTokens,
  agent,
  userId,
  metadata = '',
  alertAt,
}: Fields): Definition {
  const match = {
    agent: agent?.trim() || undefined,
    userId: userId || undefined,
    metadata: readJson('The metadata', metadata),
  }
  return {
    per,
    period,
    limitUsd: limitUsd ? Number(limitUsd) : undefined,
    limitTokens: limitTokens ? Number(limitTokens) : undefined,
    match: Object.values(match).some(Boolean) ? match : undefined,
    alertAt: alertAt?.match(/[\d.]+/g)?.map((share) => Number(share) / 100),
  } as Definition
}

export function BudgetForm({ budget, close }: { budget?: Budget; close: () => void }): ReactNode {
  const match = budget?.match
  const save = useAction(
    async (client, fields: Fields) => {
      const name = budget?.name ?? fields['name']?.trim() ?? ''
      const typed = fields['userId']
      const userId = typed && typed !== match?.userId ? await userMeantBy(client, typed) : typed
      const definition = definitionOf({ ...fields, userId })
      await changeAsShown(client.budgets, { name, version: budget?.version }, () =>
        client.budgets.put(name, definition),
      )
      close()
      return `The budget ${name} is ${budget ? 'changed' : 'set'}.`
    },
    'save the budget',
    { showsFailure: true },
  )
  const alerts = [budget?.alertAt ?? []]
    .flat()
    .map((share) => Number((share * 100).toPrecision(12)))
  return (
    <form className="stack" onSubmit={submitted(save.start)}>
      <div className="fields">
        <Field label="Name">
          <input name="name" required readOnly={Boolean(budget)} defaultValue={budget?.name} />
        </Field>
        <Field label="Alert at (%, optional)">
          <input
            name="alertAt"
            placeholder="80, 95"
            pattern="[\d., %]*"
            defaultValue={alerts.join(', ')}
          />
        </Field>
        <Field label="One allowance for">
          <select name="per" defaultValue={budget?.per ?? 'app'}>
            <option value="app">the whole app</option>
            <option value="user">each user</option>
            <option value="session">each session</option>
            <option value="run">each run</option>
          </select>
        </Field>
        <Field label="Period">
          <select name="period" defaultValue={budget?.period ?? 'day'}>
            <option value="day">each day (UTC)</option>
            <option value="month">each month (UTC)</option>
            <option value="total">all time</option>
          </select>
        </Field>
        <Field label="Limit in dollars">
          <input name="limitUsd" type="number" min={0} step="any" defaultValue={budget?.limitUsd} />
        </Field>
        <Field label="Limit in tokens">
          <input name="limitTokens" type="number" min={0} defaultValue={budget?.limitTokens} />
        </Field>
        <Field label="Only the agent">
          <input name="agent" defaultValue={match?.agent} />
        </Field>
        <Field label="Only the user">
          <input name="userId" defaultValue={match?.userId} />
        </Field>
      </div>
      <Field label="Only runs with this metadata, as JSON">
        <input name="metadata" defaultValue={match?.metadata && JSON.stringify(match.metadata)} />
      </Field>
      <p className="muted">
        Give one limit or both. What has been used in this period already counts. A run that does
        not fit fails, and can be retried once there is room.
      </p>
      <Failure error={save.error} />
      <DialogButtons close={close}>
        <button className="primary guarded" disabled={save.isPending}>
          Save
        </button>
      </DialogButtons>
    </form>
  )
}
