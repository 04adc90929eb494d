import type { SearchResult } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive, useParams } from '../../data.ts'
import { submitted } from '../../ui/controls.tsx'
import { Empty, Loaded } from '../../ui/layout.tsx'
import { Ago, Badge, Text } from '../../ui/values.tsx'
import { Erase } from './erase.tsx'

const DEGRADED: Record<SearchResult['degraded'][number], string> = {
  embedding_not_configured:
    'Searched without vectors. Set RUNLORE_EMBEDDING_MODEL to match by meaning too.',
  embedding_failed: 'Searched without vectors, because the embedding model did not answer.',
  vector_search_failed: 'Searched without vectors. Run “runlore memory reembed” to renew them.',
}

export function Search({ userId }: { userId: string }): ReactNode {
  const [{ query }, setParams] = useParams()
  // Not live: a search counts as a use of what it finds.
  const result = useLive(
    ['search', userId, query],
    (client) => client.memory.search(userId, { query, limit: 20 }),
    false,
  )
  return (
    <div className="card stack roomy">
      <form className="row" role="search" onSubmit={submitted(setParams)}>
        <input
          className="grows"
          name="query"
          type="search"
          aria-label="Query"
          placeholder="Where does the user live?"
          defaultValue={query}
        />
        <button className="primary">Search</button>
      </form>
      <Loaded query={result}>
        {({ data, degraded }) => (
          <>
            {degraded.map((reason) => (
              <p key={reason} className="muted">
                {DEGRADED[reason]}
              </p>
            ))}
            {data.length === 0 && <Empty>Nothing matches. Try other words.</Empty>}
            <ul className="plain ruled">
              {data.map((item) => (
                <li key={item.memoryId} className="stack">
                  <div className="entry-head">
                    <Badge of={item.kind} />
                    <span className="muted">
                      {(item.author ?? item.role)?.concat(', ')}
                      <Ago time={item.at} />
                    </span>
                    <span className="offset">
                      <Erase
                        title={`Erase this ${item.kind}`}
                        act={(client, dryRun) =>
                          client.memory.erase(userId, item.memoryId, { dryRun })
                        }
                      />
                    </span>
                  </div>
                  <Text>{item.content}</Text>
                  <Channels item={item} best={Math.max(...data.map(({ score }) => score))} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </div>
  )
}

function Channels({
  item: { channels, score },
  best,
}: {
  item: SearchResult['data'][number]
  best: number
}): ReactNode {
  const shares = Object.entries(channels).filter(([, value]) => Math.abs(value) >= 0.005)
  return (
    <div className="row channels">
      <div className="meter" aria-hidden="true">
        {shares.map(([name, value]) => (
          <span
            key={name}
            className={name}
            style={{ width: `${(Math.max(value, 0) / best) * 100}%` }}
          />
        ))}
      </div>
      <b>{score.toFixed(2)}</b>
      {shares.map(([name, value]) => (
        <span key={name} className={`key ${name}`}>
          {name} {value.toFixed(2)}
        </span>
      ))}
    </div>
  )
}
