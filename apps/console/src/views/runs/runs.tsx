import type { RunloreClient, RunStatus as Status } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { type Params, useLive, useParams } from '../../data.ts'
import { count, dollars, NONE, plural, took } from '../../format.ts'
import { Confirm } from '../../ui/confirm.tsx'
import { Choice, Field, submitted } from '../../ui/controls.tsx'
import { Loaded, Page } from '../../ui/layout.tsx'
import { Table, UrlPager } from '../../ui/table.tsx'
import { Ago, RunLink, RunStatus, UserLink } from '../../ui/values.tsx'
import { Board, STATUSES } from './board.tsx'

type Filter = NonNullable<Parameters<RunloreClient['runs']['retryAll']>[0]>

const TEXT_FILTERS = [
  ['agent', 'Agent'],
  ['userId', 'User'],
  ['sessionId', 'Session'],
  ['errorCode', 'Error code'],
] as const

export function Runs(): ReactNode {
  const [{ view = 'list', cursor, status, agent, userId, sessionId, errorCode }, setParams] =
    useParams()
  const filter: Filter = {
    status: status as Status | undefined,
    agent,
    userId,
    sessionId,
    errorCode,
  }
  const views: [string, string][] = [
    ['list', 'List'],
    ['board', 'Board'],
  ]

  return (
    <Page
      title="Runs"
      aside={
        <Choice
          label="View"
          options={views}
          value={view}
          onChange={(value) => setParams({ view: value })}
        />
      }
    >
      <Filters
        filter={filter}
        hasStatus={view === 'list'}
        onChange={(fields) => setParams({ ...fields, cursor: undefined })}
      />
      {view === 'board' ? <Board filter={filter} /> : <RunList filter={filter} cursor={cursor} />}
    </Page>
  )
}

function Filters({
  filter,
  hasStatus,
  onChange,
}: {
  filter: Filter
  hasStatus: boolean
  onChange: (fields: Params) => void
}): ReactNode {
  // The fields follow the URL in place, because new ones would lose the keyboard's focus.
  const [typed, setTyped] = useState({ over: '', fields: {} as Params })
  const applied = JSON.stringify(filter)
  if (typed.over !== applied) setTyped({ over: applied, fields: {} })
  return (
    <form className="filters" onSubmit={submitted(onChange)}>
      {hasStatus && (
        <Field label="Status">
          <select
            name="status"
            value={filter.status ?? ''}
            onChange={(event) => event.currentTarget.form?.requestSubmit()}
          >
            <option value="">Any</option>
            {STATUSES.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </Field>
      )}
      {TEXT_FILTERS.map(([name, label]) => (
        <Field key={name} label={label}>
          <input
            name={name}
            value={typed.fields[name] ?? filter[name] ?? ''}
            onChange={({ target: { value } }) =>
              setTyped({ over: applied, fields: { ...typed.fields, [name]: value } })
            }
          />
        </Field>
      ))}
      <button>Filter</button>
    </form>
  )
}

function RunList({ filter, cursor }: { filter: Filter; cursor: string | undefined }): ReactNode {
  const runs = useLive(['runs', filter, cursor], (client) =>
    client.runs.list({ ...filter, cursor, limit: 50 }),
  )
  const isFiltered = Object.values(filter).some(Boolean)
  return (
    <div className="card">
      <Loaded query={runs}>
        {({ data, nextCursor }) => (
          <>
            {data.length > 0 && <BulkAction filter={filter} />}
            <Table
              label="Runs"
              rows={data}
              keyOf={({ id }) => id}
              empty={
                isFiltered ? (
                  <>
                    No run matches. <Link href="/runs">Clear the filters</Link>.
                  </>
                ) : (
                  <>
                    No runs yet. Start one in <Link href="/chat">Chat</Link>, or with POST /v1/runs.
                  </>
                )
              }
              columns={[
                { title: 'Run', cell: ({ id }) => <RunLink id={id} /> },
                {
                  title: 'Status',
                  cell: (run) => (
                    <>
                      <RunStatus run={run} /> <span className="muted">{run.error?.code}</span>
                    </>
                  ),
                },
                { title: 'Agent', cell: ({ agent }) => agent },
                { title: 'User', kind: 'wide', cell: ({ userId }) => <UserLink id={userId} /> },
                { title: 'Created', cell: ({ createdAt }) => <Ago time={createdAt} /> },
                {
                  title: 'Took',
                  kind: 'end',
                  cell: took,
                },
                { title: 'Steps', kind: 'end', cell: ({ steps }) => steps },
                {
                  title: 'Tokens',
                  kind: 'end',
                  cell: ({ steps, usage }) =>
                    steps > 0 ? count(usage.inputTokens + usage.outputTokens) : NONE,
                },
                { title: 'Cost', kind: 'end', cell: ({ usage }) => dollars(usage.costUsd) },
              ]}
            />
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </div>
  )
}

function BulkAction({ filter }: { filter: Filter }): ReactNode {
  const retries = filter.status === 'failed' || filter.errorCode !== undefined
  if (!retries && !['queued', 'running', 'waiting'].includes(filter.status ?? '')) return null
  return (
    <div className="row bulk">
      <Confirm
        verb={retries ? 'Retry all' : 'Cancel all'}
        title={`${retries ? 'Retry' : 'Cancel'} the runs that match`}
        destructive={!retries}
        act={(client, dryRun) =>
          client.runs[retries ? 'retryAll' : 'cancelAll']({ ...filter, dryRun })
        }
        preview={({ matched }) => (
          <p>
            {plural(matched, 'run')} will{' '}
            {retries ? 'go on from the last finished step' : 'be cancelled'}.
          </p>
        )}
      />
    </div>
  )
}
