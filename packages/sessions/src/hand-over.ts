import {
  handOverReasonSchema,
  notFound,
  type Session,
  type SessionChange,
  type ToolConfig,
} from '@runlore/contracts'
import { draft, type Log } from '@runlore/log'
import { z } from 'zod'
import { type SessionAddress, sessionOfStream } from './sessions.ts'
import { versionConflict } from './state.ts'
import { findSessionHead } from './watch.ts'

export const HAND_OVER = 'hand_over'

/** Asking for what already holds writes no event. */
export async function changeSession(
  log: Log,
  address: SessionAddress,
  { answeredBy, reason, expectedVersion }: SessionChange,
): Promise<Session> {
  for (;;) {
    const head = await findSessionHead(log, address)
    if (!head) throw notFound('session')
    const handedOver = draft('session.handed_over', { answeredBy }, { reason })
    const result = await log.commit({
      stream: { id: head.id },
      guard: { streamVersion: expectedVersion, answeredBy: head.answeredBy },
      events: head.answeredBy === answeredBy ? [] : [handedOver],
    })
    if (result.status === 'committed') return sessionOfStream(log, head.id)
    if (result.reason === 'erased') throw notFound('session')
    if (expectedVersion !== undefined) throw versionConflict(expectedVersion)
  }
}

const inputSchema = z.object({
  reason: handOverReasonSchema.optional().describe('What the person who takes over should know'),
})

/** Its event is committed with its result. */
export const handOverTool: ToolConfig = {
  description:
    'Hand this conversation over to a person, who answers the user from then on. Use it when ' +
    'the user asks for a person, or when you cannot help. Afterwards, tell the user so.',
  inputSchema,
  builtIn: true,
  givesWay: true,
  writesSession: true,
  idempotent: true,
  enabled: true,
  execute(input, { sessionId, internals }) {
    if (sessionId === undefined) throw new Error('This run has no userId, so it has no session.')
    const { reason } = input as z.infer<typeof inputSchema>
    const data = { answeredBy: 'human' }
    internals?.attach({ type: 'session.handed_over', data, content: { reason } })
    return data
  },
}
