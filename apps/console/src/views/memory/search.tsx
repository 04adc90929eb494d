import type { SearchResult } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { Empty, Loaded } from '../../ui/layout.tsx'
import { SearchForm } from '../../ui/search-form.tsx'
import { Ago, Badge, SessionLink, Text } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'
import { Erase } from '../erasure/erase.tsx'

export const DEGRADED: Record<SearchResult['degraded'][number], string> = {
  embedding_not_configured:
    'Searched without vectors. Set RUNLORE_EMBEDDING_MODEL to match by meaning too.',
  embedding_failed: 'Searched without vectors, because the embedding model did not answer.',
  vector_search_failed: 'Searched without vectors. Run “runlore memory reembed” to renew them.',
}

type Hit = SearchResult['data'][number]

export function Search({ userId }: { userId: string }): ReactNode {
  const { query } = useParams()
  // Not live: a search counts as a use of what it finds.
  const result = useLive(
    ['search', userId, query],
    (client) => client.memory.search(userId, { query, limit: 20 }),
    false,
  )
  return (
    <div className="card stack roomy">
      <SearchForm placeholder="Where does the user live?" onRepeat={() => void result.refetch()} />
      <Loaded query={result}>{(found) => <Hits userId={userId} found={found} />}</Loaded>
    </div>
  )
}

function Hits({
  userId,
  found: { data, degraded },
}: {
  userId: string
  found: SearchResult
}): ReactNode {
  // A look-up is no use, so this can be live. It takes away what a colleague erases meanwhile.
  const ids = data.map(({ memoryId }) => memoryId)
  const left = useLive(['items', userId, ids], (client) => client.memory.items(userId, ids))
  const hits = data.filter(
    (hit) => left.data?.data.some(({ memoryId }) => memoryId === hit.memoryId) ?? true,
  )
  const hasQuery = Boolean(useParams()['query'])
  const best = Math.max(...data.map(({ score }) => score))
  return (
    <>
      {degraded.map((reason) => (
        <p key={reason} className="muted">
          {DEGRADED[reason]}
        </p>
      ))}
      {hits.length === 0 && (
        <Empty>
          {hasQuery
            ? 'Nothing matches. Try other words.'
            : 'Type a question to see what would be recalled for it.'}
        </Empty>
      )}
      <ul className="plain ruled">
        {hits.map((hit) => (
          <li key={hit.memoryId} className="stack">
            <HitHead userId={userId} hit={hit} />
            <Text>{hit.content}</Text>
            <Channels item={hit} best={best} />
          </li>
        ))}
      </ul>
    </>
  )
}

function HitHead({ userId, hit }: { userId: string; hit: Hit }): ReactNode {
  const source = hit.kind === 'fact' ? hit.sources.at(-1) : hit.sources[0]
  return (
    <div className="entry-head">
      <Badge of={hit.kind} />
      {hit.outdatedBy && <Badge of="waiting">outdated</Badge>}
      <span className="muted">
        {(hit.author ?? hit.role)?.concat(', ')}
        <Ago time={hit.at} />
      </span>
      {source?.sessionId && (
        <SessionLink userId={userId} sessionId={source.sessionId} messageId={source.messageId}>
          Open the message
        </SessionLink>
      )}
      <span className="offset">
        <Erase
          title={`Erase this ${hit.kind}`}
          quote={hit.content}
          erase={(client, options) => client.memory.erase(userId, hit.memoryId, options)}
        />
      </span>
    </div>
  )
}

function Channels({ item: { channels, score }, best }: { item: Hit; best: number }): ReactNode {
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
