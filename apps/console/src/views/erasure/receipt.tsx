import { type ReactNode, useState } from 'react'
import { useLive } from '../../data.ts'
import { moment, shortId } from '../../format.ts'
import { Card, Empty, Facets, Loaded, Page } from '../../ui/layout.tsx'
import { Badge, Data, RunLink, RunStatus } from '../../ui/values.tsx'
import { EraseRun } from '../run/run-actions.tsx'
import { Consequences } from './consequences.tsx'

export function Receipt({ id }: { id: string }): ReactNode {
  const receipt = useLive(['erasure', id], (client) => client.memory.erasure(id))
  return (
    <Page
      title={`Erasure ${shortId(id)}`}
      status={receipt.data && <Badge of={receipt.data.status} />}
    >
      <Loaded query={receipt}>
        {(erasure) => (
          <div className="columns">
            <div className="card stack">
              <Facets
                of={{
                  Of: `a ${erasure.kind}`.replace('a e', 'an e'),
                  Hidden: erasure.requestedAt && moment(erasure.requestedAt),
                  Deleted: erasure.finishedAt
                    ? moment(erasure.finishedAt)
                    : 'once a worker gets to it',
                  Id: <span className="mono">{id}</span>,
                }}
              />
              <Consequences erasure={erasure} />
            </div>
            <Card title="Runs that may have repeated it">
              <Repeaters ids={erasure.runs} />
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  )
}

const AT_ONCE = 10

function Repeaters({ ids }: { ids: string[] }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE)
  if (ids.length === 0) return <Empty>No run had been given what was erased.</Empty>
  return (
    <ul className="plain ruled">
      {ids.slice(0, shown).map((id) => (
        <Repeater key={id} id={id} />
      ))}
      {ids.length > shown && (
        <li>
          <button onClick={() => setShown(shown + AT_ONCE)}>Show more</button>
        </li>
      )}
    </ul>
  )
}

function Repeater({ id }: { id: string }): ReactNode {
  const query = useLive(['run', id], (client) => client.runs.get(id), 30_000)
  return (
    <li className="stack">
      <Loaded query={query}>
        {(run) => (
          <>
            <div className="entry-head">
              <RunLink id={id} /> {run.agent} <RunStatus run={run} />
              <span className="offset">
                <EraseRun run={run} />
              </span>
            </div>
            {run.output === null ? (
              <p className="muted">It has no output, or that is erased.</p>
            ) : (
              <Data value={run.output} />
            )}
          </>
        )}
      </Loaded>
    </li>
  )
}
