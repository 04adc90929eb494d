import type { Message, Run, SessionRef } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useAction, useLive } from '../../data.ts'
import { words } from '../../format.ts'
import { Failure, Loaded } from '../../ui/layout.tsx'
import { RunLink, RunStatus, Text } from '../../ui/values.tsx'
import { OpenApprovals } from '../approval-card.tsx'
import { useRunStream } from '../run/use-run-stream.ts'

const SHOWN_MESSAGES = 200

export function Conversation(session: SessionRef): ReactNode {
  const query = useLive(['conversation', session], async (client) => {
    // Runs first: one that is seen to have ended then has its answer among the messages.
    const runs = (await client.runs.list({ ...session, limit: 30 })).data.filter(
      ({ parentRunId }) => !parentRunId,
    )
    const messages = await client.sessions.messages(session, {
      last: SHOWN_MESSAGES,
      limit: SHOWN_MESSAGES,
    })
    return { runs, messages: messages.data }
  })
  return (
    <Loaded query={query}>
      {({ runs, messages }) => {
        const open = runs.findLast(({ finishedAt }) => !finishedAt)
        const [latest] = runs
        return (
          <>
            {messages.map(
              (message) =>
                message.role !== 'tool' &&
                (message.role === 'user' || message.runId !== open?.id || !open) && (
                  <Turn key={message.id} message={message} />
                ),
            )}
            {open && <LiveRun key={open.id} run={open} />}
            {latest?.error && (
              <p className="failure text">
                {latest.error.message} <RunLink id={latest.id} />
              </p>
            )}
          </>
        )
      }}
    </Loaded>
  )
}

function Turn({
  message: { role, content, runId },
}: {
  message: Pick<Message, 'role' | 'content' | 'runId'>
}): ReactNode {
  const text = words(content)
  const tools = Array.isArray(content)
    ? content.flatMap((part) => (part.type === 'tool-call' ? [String(part['toolName'])] : []))
    : []
  return (
    <>
      {text && (
        <div className={`bubble ${role === 'user' ? 'own' : ''}`}>
          <Text>{text}</Text>
          {role === 'assistant' && runId && (
            <Link className="source" href={`/runs/${runId}`}>
              See the run
            </Link>
          )}
        </div>
      )}
      {tools.length > 0 && (
        <span className="muted">
          Asked for <code>{tools.join(', ')}</code>
        </span>
      )}
    </>
  )
}

function LiveRun({ run }: { run: Run }): ReactNode {
  const { events, draft, error } = useRunStream(run)
  const cancel = useAction((client) => client.runs.cancel(run.id))
  return (
    <>
      {events.map(
        (event) =>
          event.type === 'model.completed' && (
            <Turn
              key={event.id}
              message={{
                role: 'assistant',
                content: (event.content?.parts ?? []) as Message['content'],
                runId: run.id,
              }}
            />
          ),
      )}
      {draft.text && (
        <div className="bubble">
          <div className="text" dir="auto">
            {draft.text}
          </div>
        </div>
      )}
      <OpenApprovals runId={run.id} />
      <Failure error={error ?? cancel.error} />
      <div className="row">
        <RunStatus run={run} /> <RunLink id={run.id} />
        <button className="quiet" onClick={() => cancel.mutate(undefined)}>
          Stop
        </button>
      </div>
    </>
  )
}
