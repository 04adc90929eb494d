import type { Message, SessionRef } from '@runlore/client'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'wouter'
import { moment, toolsCalled, words } from '../../format.ts'
import { Empty, Loaded } from '../../ui/layout.tsx'
import { Text } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'
import { Erase } from '../erasure/erase.tsx'
import { TurnEnd } from './turn-end.tsx'
import type { LiveTranscript, Transcript } from './use-conversation.ts'

export function Conversation({
  query,
  empty,
}: {
  query: LiveTranscript
  empty: ReactNode
}): ReactNode {
  return (
    <div className="conversation" role="log" aria-label="Conversation" tabIndex={0}>
      <div className="stack">
        <Loaded query={query}>
          {(transcript) =>
            transcript ? (
              <Lines transcript={transcript} showEarlier={query.showEarlier} />
            ) : (
              <Empty>{empty}</Empty>
            )
          }
        </Loaded>
      </div>
    </div>
  )
}

function Lines({
  transcript,
  showEarlier,
}: {
  transcript: Transcript
  showEarlier: () => void
}): ReactNode {
  const { message: sought } = useParams()
  const { session, messages, turns, hasEarlier } = transcript
  const ref = { userId: session.userId, sessionId: session.id }
  const runs = new Map(turns.map((run) => [run.id, run]))
  const lastOfRun = new Map(messages.map((message) => [message.runId, message]))
  // A session has one run under way at a time, and it is the only one that streams.
  const active = turns.findLast(({ startedAt, finishedAt }) => startedAt && !finishedAt) ?? turns[0]
  const endOf = (runId: string | null): ReactNode => {
    const run = runs.get(runId ?? '')
    return run && <TurnEnd key={`end ${run.id}`} run={run} isActive={run === active} />
  }
  const lines = messages.flatMap((message) => [
    <Line key={message.id} session={ref} message={message} isSought={message.id === sought} />,
    lastOfRun.get(message.runId) === message && endOf(message.runId),
  ])
  // A workflow's turn has no messages.
  const wordless = turns.filter(({ id, finishedAt }) => !finishedAt && !lastOfRun.has(id))
  return (
    <>
      {hasEarlier && <button onClick={showEarlier}>Show earlier</button>}
      {sought && !hasEarlier && !messages.some(({ id }) => id === sought) && (
        <p className="failure">The message that you came for is no longer in this session.</p>
      )}
      {messages.length + wordless.length === 0 && <Empty>This session has no messages.</Empty>}
      {[...lines, ...wordless.map(({ id }) => endOf(id))]}
    </>
  )
}

function Line({
  session,
  message,
  isSought,
}: {
  session: SessionRef
  message: Message
  isSought: boolean
}): ReactNode {
  const { id, role, content, author, runId, createdAt } = message
  const bubble = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isSought) bubble.current?.scrollIntoView({ block: 'center' })
  }, [isSought])

  const text = role === 'tool' ? '' : words(content)
  const tools = toolsCalled(content)
  return (
    <>
      {text && (
        <div ref={bubble} className={`bubble ${role}`} aria-current={isSought || undefined}>
          <Text>{text}</Text>
          <div className="row byline">
            <span className="name" title={moment(createdAt)}>
              {author ?? (role === 'system' ? 'The app’s prompt' : role)}
            </span>
            {runId && <Link href={`/runs/${runId}`}>See the run</Link>}
            <Erase
              small
              title="Erase this message"
              quote={text}
              erase={(client, options) => client.sessions.eraseMessage(session, id, options)}
            />
          </div>
        </div>
      )}
      {tools.length > 0 && (
        <span className="muted name">
          Asked for <code>{tools.join(', ')}</code>
        </span>
      )}
    </>
  )
}
