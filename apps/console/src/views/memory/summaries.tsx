import type { ReactNode } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { useLive } from '../../data.ts'
import { moment, plural } from '../../format.ts'
import { Card, Empty, Loaded } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { Badge, SessionLink, Text } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'
import { Erase } from '../erasure/erase.tsx'

export function Episodes({ userId }: { userId: string }): ReactNode {
  const { cursor } = useParams()
  const episodes = useLive(['episodes', userId, cursor], (client) =>
    client.memory.episodes(userId, { cursor, limit: 25 }),
  )
  return (
    <Loaded query={episodes}>
      {({ data, nextCursor }) => (
        <>
          {data.length === 0 && (
            <div className="card">
              <Empty>
                No episodes. A conversation is summarised after 30 idle minutes or 40 messages.
              </Empty>
            </div>
          )}
          {data.map(({ id, title, summary, sessionId, startedAt, sources }) => (
            <Card
              key={id}
              title={title || 'Untitled'}
              aside={
                <Erase
                  title="Erase this episode"
                  quote={summary}
                  erase={(client, options) => client.memory.erase(userId, id, options)}
                />
              }
            >
              <Text>{summary}</Text>
              <p className="muted footnote">
                From {plural(sources.length, 'message')}, {moment(startedAt)}.{' '}
                {sessionId && (
                  <SessionLink
                    userId={userId}
                    sessionId={sessionId}
                    messageId={sources[0]?.messageId}
                  >
                    Open the session
                  </SessionLink>
                )}
              </p>
            </Card>
          ))}
          <UrlPager next={nextCursor} />
        </>
      )}
    </Loaded>
  )
}

export function Reports({ userId }: { userId: string }): ReactNode {
  const reports = useLive(['consolidations', userId], (client) =>
    client.memory.consolidations(userId, { limit: 14 }),
  )
  const consolidate = useAction(async (client) => {
    await client.memory.consolidate(userId)
    return 'A consolidation has been asked for.'
  }, 'consolidate')
  return (
    <Card
      title="Consolidations"
      aside={
        <button disabled={consolidate.isPending} onClick={() => consolidate.start()}>
          Consolidate now
        </button>
      }
    >
      <Loaded query={reports}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty>None yet. Memory is consolidated each night after the user was active.</Empty>
          ) : (
            <ul className="plain ruled">
              {data.map(({ id, requestedAt, status, report }) => (
                <li key={id} className="stack">
                  <div className="entry-head">
                    <b>{moment(requestedAt)}</b> <Badge of={status} />
                  </div>
                  {report && <Text>{report}</Text>}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  )
}
