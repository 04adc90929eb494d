import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { count, moment, spelt } from '../../format.ts'
import { Card, Empty, Facets, Loaded, Page } from '../../ui/layout.tsx'
import { Data, Text } from '../../ui/values.tsx'
import { goTo, href } from '../../url.ts'
import { Erase } from '../erasure/erase.tsx'
import { Indexing } from './indexing.tsx'

export function DocumentPage({ space, id }: { space: string; id: string }): ReactNode {
  const query = useLive(
    ['document', space, id],
    (client) => client.documents.get(space, id),
    15_000,
  )
  const inSpace = href('/knowledge', { space })
  const erase = (
    <Erase
      verb="Erase document"
      title={`Erase ${spelt(id)} from ${spelt(space)}`}
      erase={(client, options) => client.documents.erase(space, id, options)}
      onDone={() => goTo(inSpace)}
    />
  )
  return (
    <Page title={query.data?.title ?? spelt(id)} aside={query.data && erase}>
      <Loaded query={query}>
        {(document) => (
          <div className="columns wide-first">
            <Card title="Text">
              {document.text === undefined ? (
                <Empty>It was read from a file. Search the space to see its passages.</Empty>
              ) : (
                <Text>{document.text}</Text>
              )}
            </Card>
            <Card title="Details">
              <Facets
                of={{
                  Id: spelt(id),
                  Space: <Link href={inSpace}>{spelt(space)}</Link>,
                  Type: document.mediaType,
                  URL: document.url,
                  Changed: moment(document.updatedAt),
                  Passages: count(document.passages),
                  Search: <Indexing of={document} />,
                  Metadata: Object.keys(document.metadata).length > 0 && (
                    <Data value={document.metadata} />
                  ),
                }}
              />
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  )
}
