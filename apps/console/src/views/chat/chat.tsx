import type { RunloreClient } from '@runlore/client'
import { type ReactNode, useRef, useState } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { spelt } from '../../format.ts'
import { Field } from '../../ui/controls.tsx'
import { Card, Empty, Failure, Loaded, Page } from '../../ui/layout.tsx'
import { Ago } from '../../ui/values.tsx'
import { href, setParams, useParams } from '../../url.ts'
import { Composer } from './composer.tsx'
import { Conversation } from './conversation.tsx'
import { EraseSession, HandOver } from './session-actions.tsx'
import { SessionList } from './session-list.tsx'
import { useConversation } from './use-conversation.ts'

/** What is said here becomes this user's memory, so it is an id that no real user is likely to have. */
const TRIAL_USER = 'console-trial'
const NO_SESSION = { session: undefined, message: undefined }

export function Chat(): ReactNode {
  const params = useParams()
  const { user = TRIAL_USER, session: sessionId } = params
  const conversation = useConversation(
    sessionId ? { userId: user, sessionId } : undefined,
    params['message'],
  )
  const { session, turns = [] } = conversation.data ?? {}

  const agents = useLive(['agents'], (client) => client.agents.list({ limit: 1000 }), 15_000)
  // The assistant has no model until one is configured, and the demo needs none.
  const usable =
    agents.data?.data.filter(
      ({ model, source }) => source === 'api' || (Array.isArray(model) && model.length > 0),
    ) ?? []
  // A link to a session goes on with the agent that last spoke in it.
  const agent =
    params['agent'] ??
    (turns.find(({ startedAt }) => startedAt) ?? turns[0])?.agent ??
    (usable.find(({ name }) => name !== 'demo') ?? usable[0])?.name
  const isHandedOver = session?.answeredBy === 'human'
  const isReady = Boolean(agent) && (!sessionId || session !== undefined) && !isHandedOver

  const userField = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState({ over: user, text: user })
  if (typed.over !== user) setTyped({ over: user, text: user })
  const hasUser = typed.text.trim() !== ''
  function applyUser(): void {
    const meant = typed.text.trim()
    if (!hasUser || typed.text === user) return
    if (meant === user) setTyped({ over: user, text: user })
    else setParams({ user: meant, ...NO_SESSION })
  }

  async function send(client: RunloreClient, input: string, idempotencyKey: string): Promise<void> {
    if (!hasUser) {
      userField.current?.focus()
      throw new Error('Whom do you write as? Fill in “As user”.')
    }
    const from = location.href
    const run = await client.runs.create(
      { agent: agent ?? '', input, userId: user, sessionId },
      { idempotencyKey },
    )
    if (!sessionId && location.href === from)
      setParams({ agent, user, session: run.sessionId ?? undefined })
  }

  return (
    <Page
      title="Chat"
      aside={
        <>
          {session && <EraseSession session={session} onDone={() => setParams(NO_SESSION)} />}
          <HandOver session={session} to="human" />
          <button disabled={!sessionId} onClick={() => setParams({ agent, ...NO_SESSION })}>
            New session
          </button>
        </>
      }
    >
      <div className="filters">
        <Field label="Agent">
          <select
            value={agent ?? ''}
            onChange={(event) => setParams({ agent: event.target.value })}
          >
            {agents.data?.data.map(({ name }) => (
              <option key={name} value={name}>
                {name === 'demo' ? 'demo (no LLM)' : name}
              </option>
            ))}
          </select>
        </Field>
        <Field label="As user">
          <input
            ref={userField}
            value={typed.text}
            aria-invalid={!hasUser}
            onChange={({ target }) => setTyped({ over: user, text: target.value })}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            onBlur={applyUser}
          />
        </Field>
      </div>
      <div className="columns wide-first">
        <div className="card stack">
          <Conversation
            query={conversation}
            empty="Say something about yourself, such as “I live in Oslo”, and watch it become a memory."
          />
          <Composer
            label="Message"
            what={`send the message as ${spelt(user)}`}
            disabled={!isReady}
            to={[agent, user, sessionId]}
            send={send}
          />
          {isHandedOver && (
            <p className="muted">
              A person answers this session.{' '}
              <Link href={href('/inbox', { user, session: sessionId })}>Reply in the Inbox</Link>
            </p>
          )}
          <Failure error={agents.data ? null : agents.error} />
        </div>
        <div className="stack">
          <Memories userId={user} />
          <Card title="Sessions">
            <SessionList
              key={user}
              userId={user}
              limit={8}
              empty="This user has no sessions yet."
            />
          </Card>
        </div>
      </div>
    </Page>
  )
}

function Memories({ userId }: { userId: string }): ReactNode {
  const facts = useLive(['facts', userId, 'active'], (client) => client.memory.facts(userId), 1500)
  return (
    <Card title="Memories" aside={<Link href={href('/memory', { user: userId })}>Open</Link>}>
      <Loaded query={facts}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty>Nothing is remembered about {spelt(userId)} yet.</Empty>
          ) : (
            <ul className="plain" aria-live="polite">
              {data.toReversed().map(({ id, key, value, validFrom }) => (
                <li key={id} className="fresh">
                  <b dir="auto">{value}</b>
                  <div className="muted">
                    {key}, <Ago time={validFrom} />
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  )
}
