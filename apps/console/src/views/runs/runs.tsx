import type { RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { Bulk } from '../../actions/bulk.tsx'
import { useLive } from '../../data.ts'
import { spelt } from '../../format.ts'
import { Choice } from '../../ui/controls.tsx'
import { Facets, Loaded, Page } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { type Params, setParams, useParams } from '../../url.ts'
import { shortIdIn } from '../typed-ids.ts'
import { Board } from './board.tsx'
import { FILTER_NAMES, Filters } from './filters.tsx'
import { RunTable } from './run-table.tsx'

type Filter = Parameters<RunloreClient['runs']['retryAll']>[0]

const VIEWS: [string, string][] = [
  ['list', 'List'],
  ['board', 'Board'],
]

export function Runs(): ReactNode {
  const params = useParams()
  const { view = 'list', cursor } = params
  const applied: Params = Object.fromEntries(FILTER_NAMES.map((name) => [name, params[name]]))
  const { id, ...others } = applied
  const filter = { ...others, shortId: id && (shortIdIn(id) ?? id) }
  return (
    <Page
      title="Runs"
      aside={
        <Choice
          label="View"
          options={VIEWS}
          value={view}
          onChange={(value) => setParams({ view: value })}
        />
      }
    >
      <Filters applied={applied} hasStatus={view === 'list'} />
      {view === 'board' ? <Board filter={filter} /> : <RunList filter={filter} cursor={cursor} />}
    </Page>
  )
}

function RunList({ filter, cursor }: { filter: Params; cursor: string | undefined }): ReactNode {
  const runs = useLive(['runs', filter, cursor], (client) =>
    client.runs.list({ ...filter, cursor, limit: 50 }),
  )
  const empty = Object.values(filter).some(Boolean) ? (
    <>
      No run matches. <Link href="/runs">Clear the filters</Link>.
    </>
  ) : (
    <>
      No runs yet. Start one in <Link href="/chat">Chat</Link>, or with POST /v1/runs.
    </>
  )
  return (
    <div className="card">
      <Loaded query={runs}>
        {({ data, nextCursor }) => (
          <>
            {data.length > 0 && !filter['shortId'] && <BulkAction filter={filter} />}
            <RunTable runs={data} empty={empty} />
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </div>
  )
}

function BulkAction({ filter }: { filter: Filter }): ReactNode {
  const retries = filter.status === 'failed' || filter.errorCode !== undefined
  const cancels = ['queued', 'running', 'waiting'].includes(filter.status ?? '')
  if (!retries && !cancels) return null
  const given = Object.entries(filter).flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, spelt(value)] as const] : [],
  )
  return (
    <div className="row bulk">
      <Bulk
        verb={retries ? 'Retry all' : 'Cancel all'}
        title={`${retries ? 'Retry' : 'Cancel'} the runs that match`}
        destructive={!retries}
        noun="run"
        will={retries ? 'go on from the last finished step' : 'be cancelled'}
        done={retries ? 'retried' : 'cancelled'}
        call={(client, step) =>
          client.runs[retries ? 'retryAll' : 'cancelAll']({ ...filter, ...step })
        }
      >
        <Facets of={Object.fromEntries(given)} />
        {retries && <p>Child runs, and turns that a later one has overtaken, cannot be retried.</p>}
      </Bulk>
    </div>
  )
}
