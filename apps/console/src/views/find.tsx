import type { RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../data.ts'
import { Card, Empty, Loaded, Page } from '../ui/layout.tsx'
import { SessionLink, UserLink } from '../ui/values.tsx'
import { useParams } from '../url.ts'
import { RunTable } from './runs/run-table.tsx'
import { findUsers, shortIdIn } from './typed-ids.ts'

async function find(client: RunloreClient, typed: string) {
  const shortId = shortIdIn(typed)
  const sessionIds = new Set(
    [typed, typed.trim()].filter((id) => /[^.]/.test(id) && id.length <= 256),
  )
  const [runs, users, ...turns] = await Promise.all([
    shortId ? client.runs.list({ shortId }) : { data: [] },
    findUsers(client, typed),
    ...Array.from(sessionIds, (sessionId) => client.runs.list({ sessionId, turn: true })),
  ])
  const sessions = turns
    .flatMap(({ data }) => data)
    .flatMap(({ userId, sessionId }) => (userId && sessionId ? [{ userId, sessionId }] : []))
  const distinct = new Map(sessions.map((session) => [JSON.stringify(session), session]))
  return { runs: runs.data, users: users.data, sessions: Array.from(distinct) }
}

export function Find(): ReactNode {
  const { q = '' } = useParams()
  const found = useLive(['find', q], (client) => find(client, q), 15_000)
  return (
    <Page title={`Find “${q.trim()}”`}>
      <Loaded query={found}>
        {({ runs, users, sessions }) => (
          <>
            {runs.length + users.length + sessions.length === 0 && (
              <div className="card">
                <Empty>
                  Nothing in this app matches. Try a run’s id or its last 8 characters, the start of
                  a user’s id, or the id of a session that has runs.
                </Empty>
              </div>
            )}
            {runs.length > 0 && (
              <Card title="Runs">
                <RunTable runs={runs} empty="" />
              </Card>
            )}
            {users.length > 0 && (
              <Card title="Users">
                <ul className="plain">
                  {users.map(({ id }) => (
                    <li key={id}>
                      <UserLink id={id} />
                    </li>
                  ))}
                </ul>
              </Card>
            )}
            {sessions.length > 0 && (
              <Card title="Sessions">
                <ul className="plain">
                  {sessions.map(([key, session]) => (
                    <li key={key}>
                      <SessionLink {...session} /> of <UserLink id={session.userId} />
                    </li>
                  ))}
                </ul>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  )
}
