import type { RunloreClient, Session, SessionRef } from '@runlore/client'
import type { ReactNode } from 'react'
import { hasStatus } from '../../connection.ts'
import { useLive } from '../../data.ts'
import { spelt } from '../../format.ts'
import { useOperator } from '../../operator.ts'
import { Card, Empty, Page } from '../../ui/layout.tsx'
import { Ago, SessionLink, UserLink } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'
import { Composer } from './composer.tsx'
import { Conversation } from './conversation.tsx'
import { HandOver } from './session-actions.tsx'
import { SessionList } from './session-list.tsx'
import { useConversation } from './use-conversation.ts'

export function Inbox(): ReactNode {
  const { user, session } = useParams()
  return (
    <Page title="Inbox">
      <div className="columns wide-last">
        <Card title="Handed over">
          <SessionList
            limit={10}
            empty={
              <>
                No chat waits for a person. An agent hands one over with the tool{' '}
                <code>hand_over</code>.
              </>
            }
          />
        </Card>
        {user && session ? (
          // A reply that was begun in one chat must not be sent to the next.
          <HandedOver key={JSON.stringify([user, session])} userId={user} sessionId={session} />
        ) : (
          <div className="card">
            <Empty>Choose a chat to read it and reply.</Empty>
          </div>
        )}
      </div>
    </Page>
  )
}

function HandedOver(ref: SessionRef): ReactNode {
  const { name } = useOperator()
  const query = useConversation(ref)
  const session = query.data?.session

  // The version keeps a reply from crossing a colleague's, and from bringing back an erased session.
  async function reply(client: RunloreClient, content: string, id: string): Promise<void> {
    const messages = [{ id, role: 'assistant' as const, author: name, content }]
    try {
      await client.sessions.record(ref, { messages, expectedVersion: session?.version })
    } catch (error) {
      if (!hasStatus(error as Error, 409)) throw error
      throw new Error('Not sent: the chat has moved on. Read what is new, then send again.')
    }
  }
  return (
    <div className="card stack">
      <div className="entry-head">
        <span className="grows">
          <UserLink id={ref.userId} /> in <SessionLink {...ref} />
        </span>
        <HandOver session={session} to="agent" />
      </div>
      {session && <Standing session={session} />}
      <Conversation query={query} empty="" />
      <Composer
        label="Reply"
        what={`reply to ${spelt(ref.userId)}`}
        placeholder={name ? `Reply as ${name}` : 'Reply. Fill in your name to sign it.'}
        disabled={session?.answeredBy !== 'human'}
        to={ref}
        send={reply}
      />
    </div>
  )
}

function Standing({ session: { id, userId, answeredBy } }: { session: Session }): ReactNode {
  const events = useLive(
    ['hand-over', userId, id, answeredBy],
    (client) =>
      client.sessions.events({ userId, sessionId: id }, { type: ['session.handed_over'], last: 1 }),
    15_000,
  )
  const event = events.data?.data[0]
  if (event?.type !== 'session.handed_over') return <p className="muted">&nbsp;</p>
  return (
    <p className="muted name">
      {answeredBy === 'human' ? 'Handed over' : 'Handed back to the agent'} <Ago time={event.at} />
      {event.content?.reason ? `: ${event.content.reason}` : '.'}
    </p>
  )
}
