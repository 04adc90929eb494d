import {
  callerIdSchema,
  invalidField,
  nameSchema,
  notFound,
  pageFields,
  pageSchema,
} from '@runlore/contracts'
import {
  type Chat,
  converse,
  findOpenRun,
  followChat,
  ifShown,
  listTurns,
  type Narrated,
  narrateRun,
  readAllTurns,
  replyId,
} from '@runlore/runs'
import { findSessionHead } from '@runlore/sessions'
import type { UIMessageChunk } from 'ai'
import { z } from 'zod'
import { whileAuthorized } from '../../auth.ts'
import { defineRoute, type Route } from '../../route.ts'
import type { ApiServices } from '../../services.ts'
import { type Frame, readLastEventId, sseResponse } from '../../sse.ts'
import { chatOf } from '../end-user.ts'
import { limitToToken } from '../token-request.ts'
import { createChunker, type Held, NOTHING_HELD, startChunk, waitingChunk } from './chunks.ts'
import { toUiMessages } from './history.ts'
import {
  type ChatBody,
  chatBodySchema,
  heldIn,
  namedReply,
  toChatRequest,
  type UiMessage,
  uiMessageSchema,
} from './request.ts'
import { toFrames } from './updates.ts'

const agentParams = z.object({ agent: nameSchema })
const chatParams = agentParams.extend({ id: callerIdSchema })

export const chatRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/chat/{agent}',
    summary: "Answer the AI SDK's useChat with a UI message stream",
    userHeader: 'required',
    openToTokens: true,
    params: agentParams,
    body: chatBodySchema,
    produces: 'text/event-stream',
    async handle(call, services) {
      const { params, body, raw } = call
      const chat = chatOf(call, body.id)
      const messages = await messagesOf(body, chat, services)
      const traceparent = raw.headers.get('traceparent')
      const request = toChatRequest(body, messages, { agent: params.agent, traceparent })
      const outcome = await converse(services, chat, limitToToken(request, chat.token))
      const { runId, did } = outcome
      if (did === 'record') return streamChunks(() => NO_REPLY, services)
      const isOwnReply = did === 'answer' || runId === request.continues
      if (!runId || !(request.turn || isOwnReply)) {
        throw invalidField('messages', "must end with the user's message, or a reply of this chat")
      }
      const named = namedReply(body, messages)
      const last = request.turn ? undefined : messages.at(-1)
      const continued = named?.id === replyId(runId) ? named : last
      const held = continued ? heldIn(continued.parts) : NOTHING_HELD
      return streamReply(chat, { ...outcome, runId }, held, services)
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/chat/{agent}/{id}',
    summary: "A chat's history as UI messages, oldest first",
    userHeader: 'required',
    openToTokens: true,
    params: chatParams,
    query: z.strictObject({
      ...pageFields,
      limit: z.coerce.number().int().min(1).max(1000).default(1000).describe('Counts turns'),
    }),
    reply: pageSchema(uiMessageSchema),
    async handle(call, { log }) {
      const page = await listTurns(log, chatOf(call, call.params.id), call.query)
      return { ...page, data: page.data.flatMap(toUiMessages) }
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/chat/{agent}/{id}/stream',
    summary: "Replay and follow a chat's unfinished reply, if it has one",
    userHeader: 'required',
    openToTokens: true,
    params: chatParams,
    produces: 'text/event-stream',
    statuses: [200, 204],
    async handle(call, services) {
      const { log } = services
      const chat = chatOf(call, call.params.id)
      const runId = await ifShown(log, chat, await findOpenRun(log, chat))
      if (runId === undefined) return new Response(null, { status: 204 })
      return streamReply(chat, { runId }, NOTHING_HELD, services)
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/chat/{agent}/{id}/updates',
    summary: 'Follow a chat: each UI message that is new or has changed, whoever wrote it',
    userHeader: 'required',
    openToTokens: true,
    params: chatParams,
    produces: 'text/event-stream',
    async handle(call, services) {
      const { log } = services
      const chat = chatOf(call, call.params.id)
      let after = readLastEventId(call.raw) ?? (await findSessionHead(log, chat))?.version ?? 0

      return sseResponse(async function* (signal): AsyncGenerator<Frame> {
        yield { id: after }
        const batches = followChat(log, chat, { after, signal })
        for await (const changes of whileAuthorized(batches, call.raw, services, signal)) {
          const frames = toFrames(changes, after)
          yield* frames
          after = frames.at(-1)?.id ?? after
        }
      }, services)
    },
  }),
]

/** A regenerate may come with no message at all. It then means the history that we have. */
async function messagesOf(
  { messages, message, trigger, messageId }: ChatBody,
  chat: Chat,
  { log }: ApiServices,
): Promise<UiMessage[]> {
  const sent = messages ?? (message ? [message] : [])
  if (sent.length > 0 || trigger !== 'regenerate-message') return sent
  const history = (await readAllTurns(log, chat)).flatMap(toUiMessages)
  const end = history.findLastIndex(({ id }) => id === (messageId ?? id))
  const asked = history.slice(0, end + 1).findLast(({ role }) => role === 'user')
  if (!asked) throw notFound('message')
  return [asked]
}

function streamReply(chat: Chat, run: Narrated, held: Held, services: ApiServices): Response {
  return streamChunks(async function* (signal) {
    const toChunks = createChunker(held)
    yield startChunk(run.runId)
    for await (const beat of narrateRun(services.log, chat, run, signal)) yield* toChunks(beat)
  }, services)
}

/** With no id at its start, the client adds no empty reply. */
const NO_REPLY: UIMessageChunk[] = [
  { type: 'start' },
  waitingChunk({ for: 'human' }),
  { type: 'finish', finishReason: 'stop' },
]

function streamChunks(
  source: (signal: AbortSignal) => AsyncIterable<UIMessageChunk> | UIMessageChunk[],
  services: ApiServices,
): Response {
  const response = sseResponse(async function* (signal): AsyncGenerator<Frame> {
    for await (const data of source(signal)) yield { data }
    yield { data: '[DONE]' }
  }, services)
  response.headers.set('x-vercel-ai-ui-message-stream', 'v1')
  return response
}
