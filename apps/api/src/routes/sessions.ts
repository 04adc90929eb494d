import {
  createSessionSchema,
  eventSchema,
  eventTypeSchema,
  historyFields,
  invalidField,
  messageSchema,
  pageFields,
  pageSchema,
  queryFlagSchema,
  recordMessagesSchema,
  scopeStateSchema,
  sessionChangeSchema,
  sessionQuerySchema,
  sessionReadSchema,
  sessionSchema,
  stateChangeSchema,
  toStorableText,
} from '@runlore/contracts'
import { showEvent, showEvents } from '@runlore/files'
import * as sessions from '@runlore/sessions'
import { z } from 'zod'
import { whileAuthorized } from '../auth.ts'
import { defineRoute, type Route } from '../route.ts'
import { type Frame, readLastEventId, sseResponse, wantsLiveStream } from '../sse.ts'
import { SESSION, sessionParams, USER, userParams } from './params.ts'

/** `type=a,b` or `type=a&type=b`. */
const typesSchema = z.preprocess(
  (types) => [types].flat().flatMap((each) => String(each).split(',')),
  z.array(eventTypeSchema),
)

export const sessionRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/users',
    summary: "List the app's users",
    query: z.strictObject({
      prefix: z.string().overwrite(toStorableText).optional(),
      ignoreCase: queryFlagSchema.optional(),
      ...pageFields,
    }),
    reply: pageSchema(z.object({ id: z.string() })),
    handle: ({ app, query }, { log }) => sessions.listUsers(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/sessions',
    summary: 'List sessions by last update',
    query: sessionQuerySchema,
    reply: pageSchema(sessionSchema).extend({ total: z.int() }),
    handle: ({ app, query }, { log }) => sessions.listSessions(log, app, query),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/sessions`,
    summary: 'Create a session',
    params: userParams,
    body: createSessionSchema,
    reply: sessionSchema,
    statuses: [201],
    handle: ({ app, params, body, idempotencyKey }, { log }) =>
      sessions.createSession(log, { app, ...params }, body, idempotencyKey),
  }),
  defineRoute({
    method: 'GET',
    path: SESSION,
    summary: 'Read a session and its state',
    params: sessionParams,
    query: sessionReadSchema,
    reply: sessionSchema,
    handle: ({ app, params, query }, { log }) =>
      sessions.getSession(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'PATCH',
    path: SESSION,
    summary: 'Hand a session over to a person, or back to the agent',
    params: sessionParams,
    body: sessionChangeSchema,
    reply: sessionSchema,
    handle: ({ app, params, body }, { log }) =>
      sessions.changeSession(log, { app, ...params }, body),
  }),
  defineRoute({
    method: 'PATCH',
    path: `${SESSION}/state`,
    summary: "Change a session's state",
    params: sessionParams,
    body: stateChangeSchema,
    reply: sessionSchema,
    handle: ({ app, params, body }, { log }) =>
      sessions.changeSessionState(log, { app, ...params }, body),
  }),
  defineRoute({
    method: 'POST',
    path: `${SESSION}/messages`,
    summary: 'Record a conversation that was held elsewhere',
    params: sessionParams,
    body: recordMessagesSchema,
    reply: z.object({ data: z.array(messageSchema), session: sessionSchema }),
    statuses: [201],
    handle({ app, params, body, idempotencyKey }, { log, limits }) {
      if (body.messages.length > limits.messagesPerRequest) {
        throw invalidField('messages', `can be at most ${limits.messagesPerRequest} in one request`)
      }
      return sessions.recordMessages(log, { app, ...params }, body, idempotencyKey)
    },
  }),
  defineRoute({
    method: 'GET',
    path: `${SESSION}/messages`,
    summary: "List a session's messages, oldest first",
    params: sessionParams,
    query: z.strictObject(historyFields),
    reply: pageSchema(messageSchema),
    handle: ({ app, params, query }, { log }) =>
      sessions.listMessages(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'GET',
    path: `${SESSION}/events`,
    summary: "List a session's events, or follow them with Accept: text/event-stream",
    params: sessionParams,
    query: z.strictObject({ type: typesSchema.optional(), ...historyFields }),
    reply: pageSchema(eventSchema),
    produces: 'text/event-stream',
    async handle({ app, params, query, raw }, services) {
      const { log } = services
      const address = { app, ...params }
      if (!wantsLiveStream(raw)) {
        return showEvents(log, await sessions.listSessionEvents(log, address, query))
      }
      const filter = await sessions.selectSessionEvents(log, address, query)
      filter.after = readLastEventId(raw) ?? filter.after

      return sseResponse(async function* (signal): AsyncGenerator<Frame> {
        const pages = sessions.followSessionEvents(log, address, filter, signal)
        for await (const events of whileAuthorized(pages, raw, services, signal)) {
          for (const event of events)
            yield { event: event.type, id: event.seq, data: await showEvent(log, event) }
        }
      }, services)
    },
  }),
  ...scopeRoutes('/v1/state', "the app's"),
  ...scopeRoutes(`${USER}/state`, "a user's", userParams),
]

function scopeRoutes(path: string, whose: string, params?: typeof userParams): Route[] {
  return [
    defineRoute({
      method: 'GET',
      path,
      summary: `Read ${whose} state`,
      params,
      reply: scopeStateSchema,
      handle: (request, { log }) =>
        sessions.getScopeState(log, { app: request.app, ...request.params }),
    }),
    defineRoute({
      method: 'PATCH',
      path,
      summary: `Change ${whose} state`,
      params,
      body: stateChangeSchema,
      reply: scopeStateSchema,
      handle: (request, { log }) =>
        sessions.changeScopeState(log, { app: request.app, ...request.params }, request.body),
    }),
  ]
}
