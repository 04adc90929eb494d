import type { RunloreClient, RunStatus as Status } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive, useParams } from '../../data.ts'
import { count, dollars, NONE, plural, took } from '../../format.ts'
import { Confirm } from '../../ui/confirm.tsx'
import { Choice, Field, submitted } from '../../ui/controls.tsx'
import { Loaded, Page } from '../../ui/layout.tsx'
import { Pager, Table } from '../../ui/table.tsx'
import { Ago, RunLink, RunStatus, UserLink } from '../../ui/values.tsx'
import { Board, STATUSES } from './board.tsx'

type Filter = NonNullable<Parameters<RunloreClient['runs']['retryAll']>[0]>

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
      <form
        key={JSON.stringify(filter)}
        className="filters"
        onSubmit={submitted((fields) => setParams({ ...fields, cursor: undefined }))}
      >
        {view === 'list' && (
          <Field label="Status">
            <select
              name="status"
              defaultValue={status}
              onChange={(event) => event.currentTarget.form?.requestSubmit()}
            >
              <option value="">Any</option>
              {STATUSES.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </Field>
        )}
        <Field label="Agent">
          <input name="agent" defaultValue={agent} />
        </Field>
        <Field label="User">
          <input name="userId" defaultValue={userId} />
        </Field>
        <Field label="Session">
          <input name="sessionId" defaultValue={sessionId} />
        </Field>
        <Field label="Error code">
          <input name="errorCode" defaultValue={errorCode} />
        </Field>
        <button>Filter</button>
      </form>
      {view === 'board' ? (
        <Board filter={filter} />
      ) : (
        <RunList filter={filter} cursor={cursor} onPage={(next) => setParams({ cursor: next })} />
      )}
    </Page>
  )
}

function RunList({
  filter,
  cursor,
  onPage,
}: {
  filter: Filter
  cursor: string | undefined
  onPage: (cursor: string | undefined) => void
}): ReactNode {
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
            <Pager cursor={cursor} next={nextCursor} onChange={onPage} />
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
