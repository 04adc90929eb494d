import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { count, spelt } from '../../format.ts'
import { Card, Empty, Loaded, Page } from '../../ui/layout.tsx'
import { SearchForm } from '../../ui/search-form.tsx'
import { Table, UrlPager } from '../../ui/table.tsx'
import { Ago, Text } from '../../ui/values.tsx'
import { goTo, href, useParams } from '../../url.ts'
import { Erase } from '../erasure/erase.tsx'
import { DEGRADED } from '../memory/search.tsx'
import { Indexing } from './indexing.tsx'
import { Cited } from './sources.tsx'

export function SpacePage({ space }: { space: string }): ReactNode {
  const { cursor } = useParams()
  const documents = useLive(
    ['documents', space, cursor],
    (client) => client.documents.list(space, { cursor, limit: 50 }),
    5000,
  )
  const actions = (
    <>
      <Link href="/knowledge">All spaces</Link>
      <Erase
        verb="Erase space"
        title={`Erase the space ${spelt(space)}`}
        erase={(client, options) => client.spaces.erase(space, options)}
        onDone={() => goTo('/knowledge')}
      />
    </>
  )
  return (
    <Page title={`Space ${spelt(space)}`} aside={actions}>
      <Loaded query={documents}>
        {({ data, nextCursor }) => (
          <>
            <Passages space={space} />
            <Card title="Documents">
              <Table
                label="Documents"
                rows={data}
                keyOf={({ id }) => id}
                empty="This space has no documents."
                columns={[
                  {
                    title: 'Document',
                    kind: 'wide',
                    cell: ({ id }) => (
                      <Link href={href('/knowledge', { space, document: id })}>{spelt(id)}</Link>
                    ),
                  },
                  { title: 'Title', kind: 'wide', cell: ({ title }) => title },
                  { title: 'Search', cell: (document) => <Indexing of={document} /> },
                  { title: 'Changed', cell: ({ updatedAt }) => <Ago time={updatedAt} /> },
                  { title: 'Passages', kind: 'end', cell: ({ passages }) => count(passages) },
                ]}
              />
              <UrlPager next={nextCursor} />
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Passages({ space }: { space: string }): ReactNode {
  const { query = '' } = useParams()
  // A search may call the embedding model, so it is repeated only when the space has changed.
  const version = useLive(['space', space], (client) => client.spaces.get(space)).data?.updatedAt
  const result = useLive(
    ['passages', space, query, version],
    async (client) => (query.trim() && version ? client.spaces.search(space, { query }) : null),
    false,
  )
  return (
    <div className="card stack roomy">
      <SearchForm placeholder="Ask what a user would" onRepeat={() => void result.refetch()} />
      {query.trim() && (
        <Loaded query={result}>
          {(found) =>
            found && (
              <>
                {found.degraded.map((reason) => (
                  <p key={reason} className="muted">
                    {DEGRADED[reason]}
                  </p>
                ))}
                {found.data.length === 0 && <Empty>Nothing matches. Try other words.</Empty>}
                <ul className="plain ruled">
                  {found.data.map((passage) => (
                    <li key={passage.id} className="stack">
                      <div className="entry-head">
                        <Cited citation={passage} />
                        <b className="offset">{passage.score.toFixed(2)}</b>
                      </div>
                      <Text>{passage.content}</Text>
                    </li>
                  ))}
                </ul>
              </>
            )
          }
        </Loaded>
      )}
    </div>
  )
}
