import type { Session } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { spelt, toolsCalled, words } from '../../format.ts'
import { Empty, Loaded } from '../../ui/layout.tsx'
import { Pager } from '../../ui/table.tsx'
import { Ago, Badge } from '../../ui/values.tsx'
import { href, useParams } from '../../url.ts'

interface Props {
  /** A user's sessions, or else those that people answer, the longest waiting first. */
  userId?: string
  limit: number
  empty: ReactNode
}

export function SessionList({ userId, limit, empty }: Props): ReactNode {
  const [cursor, setCursor] = useState<string>()
  const filter = userId ? { userId } : ({ answeredBy: 'human', order: 'asc' } as const)
  const sessions = useLive(['sessions', filter, cursor], (client) =>
    client.sessions.list({ ...filter, lastMessage: true, cursor, limit }),
  )
  return (
    <Loaded query={sessions}>
      {({ data, nextCursor }) => (
        <>
          {data.length === 0 && <Empty>{empty}</Empty>}
          <ul className="plain">
            {data.map((session) => (
              <Ticket
                key={JSON.stringify([session.userId, session.id])}
                session={session}
                isInbox={!userId}
              />
            ))}
          </ul>
          <Pager cursor={cursor} next={nextCursor} onChange={setCursor} />
        </>
      )}
    </Loaded>
  )
}

function Ticket({ session, isInbox }: { session: Session; isInbox: boolean }): ReactNode {
  const { id, userId, answeredBy, lastMessage, createdAt } = session
  const shown = useParams()
  // The agent's last words after a hand-over have a run, and a person's reply has none.
  const isAnswered = lastMessage?.role === 'assistant' && !lastMessage.runId
  return (
    <li>
      <Link
        className="ticket"
        href={href(isInbox ? '/inbox' : '/chat', { user: userId, session: id })}
        aria-current={(shown['user'] === userId && shown['session'] === id) || undefined}
      >
        <span className="ticket-head">
          <b className="clamped">{spelt(isInbox ? userId : id)}</b>
          {answeredBy === 'human' && (
            <Badge of={isAnswered ? 'answered' : 'waiting'}>
              {isAnswered ? 'answered' : 'waits for a person'}
            </Badge>
          )}
          <span className="muted offset">
            <Ago time={lastMessage?.createdAt ?? createdAt} />
          </span>
        </span>
        <span className="muted clamped" dir="auto">
          {previewOf(lastMessage)}
        </span>
      </Link>
    </li>
  )
}

function previewOf(message: Session['lastMessage']): string {
  if (!message) return 'No messages'
  if (message.role === 'tool') return 'A tool’s result'
  const tools = toolsCalled(message.content)
  const said = words(message.content).slice(0, 200)
  return said || (tools.length > 0 ? `Asked for ${tools.join(', ')}` : 'No words')
}
