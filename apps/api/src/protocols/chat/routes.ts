import {
  callerIdSchema,
  invalidField,
  nameSchema,
  notFound,
  pageFields,
  pageSchema,
} from '@runlore/contracts'
import {
  converse,
  findOpenRun,
  listTurns,
  narrateRun,
  readAllTurns,
  replyId,
  type RunRef,
} from '@runlore/runs'
import type { SessionAddress } from '@runlore/sessions'
import { z } from 'zod'
import { defineRoute, type Route } from '../../route.ts'
import type { ApiServices } from '../../services.ts'
import { type Frame, sseResponse } from '../../sse.ts'
import { readUser, requireUser } from '../end-user.ts'
import { createChunker, type Held, NOTHING_HELD, startChunk } from './chunks.ts'
import { toUiMessages } from './history.ts'
import {
  type ChatBody,
  chatBodySchema,
  heldIn,
  toChatRequest,
  type UiMessage,
  uiMessageSchema,
} from './request.ts'

const agentParams = z.object({ agent: nameSchema })
const chatParams = agentParams.extend({ id: callerIdSchema })

export const chatRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/chat/{agent}',
    summary: "Answer the AI SDK's useChat with a UI message stream",
    userHeader: 'required',
    params: agentParams,
    body: chatBodySchema,
    produces: 'text/event-stream',
    async handle({ app, params: { agent }, body, raw }, services) {
      const address = addressOf(app, raw, body.id)
      const messages = await messagesOf(body, address, services)
      const traceparent = raw.headers.get('traceparent')
      const request = toChatRequest(body, messages, { agent, traceparent })
      const { runId, did } = await converse(services, address, request)
      const isOwnReply = did === 'answer' || runId === request.continues
      if (!runId || !(request.turn || isOwnReply)) {
        throw invalidField('messages', "must end with the user's message, or a reply of this chat")
      }
      // After steering, the reply that an answer continues need not be the client's last message.
      const continued = request.turn
        ? messages.find(({ id }) => id === body.messageId && id === replyId(runId))
        : messages.at(-1)
      const held = continued ? heldIn(continued.parts) : NOTHING_HELD
      return streamReply({ app, id: runId }, held, services)
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/chat/{agent}/{id}',
    summary: "A chat's history as UI messages, oldest first",
    userHeader: 'required',
    params: chatParams,
    query: z.strictObject({
      ...pageFields,
      limit: z.coerce.number().int().min(1).max(1000).default(1000).describe('Counts turns'),
    }),
    reply: pageSchema(uiMessageSchema),
    async handle({ app, params, query, raw }, { log }) {
      const page = await listTurns(log, addressOf(app, raw, params.id), query)
      return { ...page, data: page.data.flatMap(toUiMessages) }
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/chat/{agent}/{id}/stream',
    summary: "Replay and follow a chat's unfinished reply, if it has one",
    userHeader: 'required',
    params: chatParams,
    produces: 'text/event-stream',
    statuses: [200, 204],
    async handle({ app, params, raw }, services) {
      const id = await findOpenRun(services.log, addressOf(app, raw, params.id))
      if (id === undefined) return new Response(null, { status: 204 })
      return streamReply({ app, id }, NOTHING_HELD, services)
    },
  }),
]

function addressOf(app: string, { headers }: Request, sessionId: string): SessionAddress {
  return { app, userId: requireUser(readUser(headers)), sessionId }
}

/** A regenerate may come with no message at all. It then means the history that we have. */
async function messagesOf(
  { messages, message, trigger, messageId }: ChatBody,
  address: SessionAddress,
  { log }: ApiServices,
): Promise<UiMessage[]> {
  const sent = messages ?? (message ? [message] : [])
  if (sent.length > 0 || trigger !== 'regenerate-message') return sent
  const history = (await readAllTurns(log, address)).flatMap(toUiMessages)
  const end = history.findLastIndex(({ id }) => id === (messageId ?? id))
  const asked = history.slice(0, end + 1).findLast(({ role }) => role === 'user')
  if (!asked) throw notFound('message')
  return [asked]
}

function streamReply(run: RunRef, held: Held, services: ApiServices): Response {
  const response = sseResponse(async function* (signal): AsyncGenerator<Frame> {
    const toChunks = createChunker(held)
    yield { data: startChunk(run.id) }
    for await (const beat of narrateRun(services.log, run, signal)) {
      for (const data of toChunks(beat)) yield { data }
    }
    yield { data: '[DONE]' }
  }, services)
  response.headers.set('x-vercel-ai-ui-message-stream', 'v1')
  return response
}
