import { type ReactNode, useState } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { Field, submitted } from '../../ui/controls.tsx'
import { type Params, setParams } from '../../url.ts'
import { sessionMeantBy, userMeantBy } from '../typed-ids.ts'
import { STATUSES } from './board.tsx'

const TEXT_FILTERS = [
  ['agent', 'Agent'],
  ['userId', 'User'],
  ['sessionId', 'Session'],
  ['errorCode', 'Error code'],
  ['id', 'Run id'],
] as const

/** Links from other views set these. */
const LINKED_FILTERS = [
  ['waitingFor', 'Waiting for'],
  ['schedule', 'Schedule'],
  ['parentRunId', 'Children of'],
  ['forkOf', 'Forks of'],
] as const

export const FILTER_NAMES = [
  'status',
  ...[...TEXT_FILTERS, ...LINKED_FILTERS].map(([name]) => name),
]

export function Filters({
  applied,
  hasStatus,
}: {
  applied: Params
  hasStatus: boolean
}): ReactNode {
  // The fields follow the URL in place, because new ones would lose the keyboard's focus.
  const [typed, setTyped] = useState({ over: '', fields: {} as Params })
  const over = JSON.stringify(applied)
  if (typed.over !== over) setTyped({ over, fields: {} })

  const resolve = useAction(async (client, { userId, sessionId, ...names }: Params) => {
    apply(names, {
      userId: userId && (await userMeantBy(client, userId)),
      sessionId: sessionId && (await sessionMeantBy(client, sessionId)),
    })
  }, 'filter the runs')
  function apply(names: Params, ids: Params): void {
    const trimmed = Object.entries(names).map(([name, value]) => [name, value?.trim()] as const)
    setParams({ ...Object.fromEntries(trimmed), ...ids, cursor: undefined })
  }
  function submit({ userId, sessionId, ...names }: Params): void {
    const areIdsNew = 'userId' in typed.fields || 'sessionId' in typed.fields
    if (areIdsNew) resolve.start({ ...names, userId, sessionId })
    else apply(names, {})
  }

  return (
    <form className="filters" onSubmit={submitted(submit)}>
      {hasStatus && (
        <Field label="Status">
          <select
            name="status"
            value={applied['status'] ?? ''}
            onChange={(event) => event.currentTarget.form?.requestSubmit()}
          >
            <option value="">Any</option>
            {STATUSES.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </Field>
      )}
      {[...TEXT_FILTERS, ...LINKED_FILTERS.filter(([name]) => applied[name])].map(
        ([name, label]) => (
          <Field key={name} label={label}>
            <input
              name={name}
              value={typed.fields[name] ?? applied[name] ?? ''}
              onChange={({ target: { value } }) =>
                setTyped({ over, fields: { ...typed.fields, [name]: value } })
              }
            />
          </Field>
        ),
      )}
      <button>Filter</button>
    </form>
  )
}
