import type { Run } from '@runlore/client'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { toSearch, useAction, useLive, useParams } from '../../data.ts'
import { Field, submitted } from '../../ui/controls.tsx'
import { Card, Empty, Failure, Loaded, Page } from '../../ui/layout.tsx'
import { Ago } from '../../ui/values.tsx'
import { Conversation } from './conversation.tsx'

export function Chat(): ReactNode {
  const [params, setParams] = useParams()
  const agents = useLive(['agents'], (client) => client.agents.list({ limit: 1000 }), 15_000)
  // The assistant has no model until one is configured, and the demo needs none.
  const usable =
    agents.data?.data.filter(
      ({ model, source }) => source === 'api' || (Array.isArray(model) && model.length > 0),
    ) ?? []
  const { user = 'ada', session } = params
  // A link to a session goes on with the agent that last spoke in it.
  const earlier = useLive(
    ['agent of', user, session],
    async (client) =>
      session ? (await client.runs.list({ userId: user, sessionId: session, limit: 30 })).data : [],
    false,
  )
  const agent =
    params['agent'] ??
    earlier.data?.find(({ parentRunId }) => !parentRunId)?.agent ??
    (usable.find(({ name }) => name !== 'demo') ?? usable[0])?.name
  const isAgentKnown = Boolean(params['agent'] ?? (agent && (earlier.data ?? earlier.error)))
  const [message, setMessage] = useState('')
  const send = useAction((client, input: string) =>
    client.runs.create({ agent: agent ?? '', input, userId: user, sessionId: session }),
  )

  function onSent({ sessionId }: Run, sent: string): void {
    // The next message may have been begun while this one was on its way.
    setMessage((typed) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed))
    if (!session) setParams({ agent, user, session: sessionId ?? undefined })
  }

  return (
    <Page
      title="Chat"
      aside={
        <button disabled={!session} onClick={() => setParams({ agent, session: undefined })}>
          New session
        </button>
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
            key={user}
            defaultValue={user}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            onBlur={({ target: { value } }) =>
              value !== user && setParams({ user: value, session: undefined })
            }
          />
        </Field>
      </div>
      <div className="columns wide-first">
        <div className="card stack">
          <div className="conversation" role="log" aria-label="Conversation" tabIndex={0}>
            <div className="stack">
              {session ? (
                <Conversation userId={user} sessionId={session} />
              ) : (
                <Empty>
                  Say something about yourself, such as “I live in Oslo”, and watch it become a
                  memory.
                </Empty>
              )}
            </div>
          </div>
          <Failure error={send.error ?? agents.error} />
          <form
            className="row"
            onSubmit={submitted(
              () => message.trim() && send.mutate(message, { onSuccess: onSent }),
            )}
          >
            <textarea
              className="grows"
              aria-label="Message"
              placeholder="Message"
              rows={2}
              value={message}
              onChange={(event) => setMessage(event.target.value)}
              onKeyDown={sendOnEnter}
            />
            <button className="primary" disabled={!isAgentKnown || send.isPending}>
              Send
            </button>
          </form>
        </div>
        <Memories userId={user} />
      </div>
    </Page>
  )
}

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  // Enter also picks a character in an input method, and must not send half a sentence.
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
  event.preventDefault()
  event.currentTarget.form?.querySelector('button')?.click()
}

function Memories({ userId }: { userId: string }): ReactNode {
  const facts = useLive(['facts', userId, 'active'], (client) => client.memory.facts(userId), 1500)
  return (
    <Card
      title="Memories"
      aside={<Link href={`/memory?${toSearch({ user: userId }).toString()}`}>Open</Link>}
    >
      <Loaded query={facts}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty>Nothing is remembered about {userId} yet.</Empty>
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
