import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { count, spelt } from '../../format.ts'
import { Loaded, Page } from '../../ui/layout.tsx'
import { Table, UrlPager } from '../../ui/table.tsx'
import { Ago } from '../../ui/values.tsx'
import { href, useParams } from '../../url.ts'
import { DocumentPage } from './document.tsx'
import { Indexing } from './indexing.tsx'
import { SpacePage } from './space.tsx'

export function Knowledge(): ReactNode {
  const { space, document } = useParams()
  if (!space) return <Spaces />
  return document ? <DocumentPage space={space} id={document} /> : <SpacePage space={space} />
}

function Spaces(): ReactNode {
  const { cursor } = useParams()
  const spaces = useLive(
    ['spaces', cursor],
    (client) => client.spaces.list({ cursor, limit: 50 }),
    5000,
  )
  return (
    <Page title="Knowledge">
      <div className="card">
        <Loaded query={spaces}>
          {({ data, nextCursor }) => (
            <>
              <Table
                label="Spaces"
                rows={data}
                keyOf={({ name }) => name}
                empty={
                  <>
                    No spaces. Load documents with <code>runlore documents add SPACE PATH</code>.
                  </>
                }
                columns={[
                  {
                    title: 'Space',
                    kind: 'wide',
                    cell: ({ name }) => (
                      <Link href={href('/knowledge', { space: name })}>{spelt(name)}</Link>
                    ),
                  },
                  { title: 'Search', cell: (space) => <Indexing of={space} /> },
                  { title: 'Changed', cell: ({ updatedAt }) => <Ago time={updatedAt} /> },
                  { title: 'Documents', kind: 'end', cell: ({ documents }) => count(documents) },
                  { title: 'Passages', kind: 'end', cell: ({ passages }) => count(passages) },
                ]}
              />
              <UrlPager next={nextCursor} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  )
}
