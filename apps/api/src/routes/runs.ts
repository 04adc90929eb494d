import {
  bulkRunRequestSchema,
  eventSchema,
  forkRequestSchema,
  idSchema,
  isJsonObject,
  matchedSchema,
  pageFields,
  pageSchema,
  promptSchema,
  type Run,
  runQuerySchema,
  runRequestSchema,
  runSchema,
  runStatsSchema,
  signalSchema,
  troubleSchema,
} from '@runlore/contracts'
import { showEvent, showEvents } from '@runlore/files'
import { readRecalled } from '@runlore/memory'
import {
  acceptRun,
  cancelOwnRun,
  cancelRun,
  cancelRuns,
  followRun,
  forkRun,
  getRun,
  isSettled,
  listRunEvents,
  listRuns,
  listTroubles,
  readPrompt,
  retryRun,
  retryRuns,
  type RunRef,
  runStats,
  sendSignal,
  waitForRun,
} from '@runlore/runs'
import { z } from 'zod'
import { nestMetadata } from '../input.ts'
import { defineRoute, type Route, WithStatus } from '../route.ts'
import type { ApiServices } from '../services.ts'
import { type Frame, readLastEventId, sseResponse, wantsLiveStream } from '../sse.ts'

const params = z.object({ id: idSchema })
const waitQuery = z.strictObject({ wait: z.coerce.number().min(0).max(60).optional() })
const rangeQuery = z.strictObject({
  minutes: z.coerce.number().int().min(1).max(10_080).default(60),
})
const bulkBody = z.preprocess(
  (body) => (isJsonObject(body) ? nestMetadata(body) : body),
  bulkRunRequestSchema,
)

export const runRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/runs',
    summary: 'Accept a run',
    query: waitQuery,
    body: runRequestSchema,
    reply: runSchema,
    statuses: [202, 200],
    async handle(request, services) {
      const { app, body, idempotencyKey, raw } = request
      const { log, limits, registry } = services
      const accepted = await acceptRun(log, body, {
        app,
        idempotencyKey,
        maxQueued: limits.queuedRuns,
        agents: registry.agents,
        traceparent: raw.headers.get('traceparent'),
      })
      return afterWait(accepted, request, services)
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/fork',
    summary: 'Make a run again, from any of its steps, outside its session',
    params,
    query: waitQuery,
    body: forkRequestSchema,
    reply: runSchema,
    statuses: [202, 200],
    async handle(request, services) {
      const { app, params: origin, body, idempotencyKey } = request
      const options = { idempotencyKey, maxQueued: services.limits.queuedRuns }
      return afterWait(
        await forkRun(services.log, { app, ...origin }, body, options),
        request,
        services,
      )
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs',
    summary: 'List runs, newest first',
    query: runQuerySchema,
    reply: pageSchema(runSchema),
    handle: ({ app, query }, { log }) => listRuns(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/stats',
    slow: true,
    summary: 'Throughput, failures and latency over time, and the open runs',
    query: rangeQuery,
    reply: runStatsSchema,
    handle: ({ app, query }, { log }) => runStats(log, app, query.minutes),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/troubles',
    slow: true,
    summary: 'What holds open runs up, and why runs have lately failed',
    query: rangeQuery,
    reply: z.object({ data: z.array(troubleSchema) }),
    handle: async ({ app, query }, { log }) => ({
      data: await listTroubles(log, app, query.minutes),
    }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/cancel',
    slow: true,
    summary: 'Cancel the unfinished runs that match',
    body: bulkBody,
    reply: matchedSchema,
    handle: ({ app, by, body, idempotencyKey }, { log }) =>
      cancelRuns(log, body, { app, by, idempotencyKey }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/retry',
    slow: true,
    summary: 'Retry the failed runs that match',
    body: bulkBody,
    reply: matchedSchema,
    handle: ({ app, by, body, idempotencyKey }, { log }) =>
      retryRuns(log, body, { app, by, idempotencyKey }),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}',
    summary: 'Read a run, or wait for it',
    params,
    query: waitQuery,
    reply: runSchema,
    handle({ app, params: { id }, query, raw }, { log, closing }) {
      if (!query.wait) return getRun(log, { app, id })
      return waitForRun(log, { app, id }, query.wait, AbortSignal.any([raw.signal, closing]))
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}/events',
    summary: "List a run's events, or follow them with Accept: text/event-stream",
    params,
    query: z.strictObject({
      after: z.coerce
        .number()
        .int()
        .min(0)
        .max(2 ** 31 - 1)
        .optional()
        .describe("An event's seq"),
      ...pageFields,
    }),
    reply: pageSchema(eventSchema),
    produces: 'text/event-stream',
    async handle({ app, params: { id }, query, raw }, services) {
      if (wantsLiveStream(raw))
        return streamRun({ app, id }, readLastEventId(raw) ?? query.after ?? 0, services)
      return showEvents(services.log, await listRunEvents(services.log, { app, id }, query))
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}/prompt',
    summary: 'What a step was sent, before hooks: the latest by default',
    params,
    query: z.strictObject({ step: z.coerce.number().int().min(1).optional() }),
    reply: promptSchema,
    handle: ({ app, params: { id }, query }, { log }) =>
      readPrompt(log, { app, id }, query.step, readRecalled),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/signals',
    summary: "Send a signal to a workflow's run",
    params,
    body: signalSchema,
    reply: runSchema,
    statuses: [202],
    handle: ({ app, params: { id }, body, idempotencyKey }, { log }) =>
      sendSignal(log, { app, id }, body, idempotencyKey),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/cancel',
    summary: 'Cancel a run, and abort the call that it has in flight',
    openToTokens: true,
    params,
    reply: runSchema,
    handle: ({ app, token, params: { id } }, { log }) =>
      token ? cancelOwnRun(log, { app, id }, token) : cancelRun(log, { app, id }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/retry',
    summary: 'Continue a failed run from its last finished step',
    params,
    reply: runSchema,
    handle: ({ app, params: { id }, idempotencyKey }, { log }) =>
      retryRun(log, { app, id }, idempotencyKey),
  }),
]

async function afterWait(
  accepted: Run,
  { app, query, raw }: { app: string; query: z.infer<typeof waitQuery>; raw: Request },
  { log, closing }: ApiServices,
): Promise<Run | WithStatus<Run>> {
  if (query.wait === undefined) return accepted
  const signal = AbortSignal.any([raw.signal, closing])
  // The run is safe by now, and the caller must learn its id whatever happens to the wait.
  const run = await waitForRun(log, { app, id: accepted.id }, query.wait, signal).catch(
    () => accepted,
  )
  return new WithStatus(isSettled(run) ? 200 : 202, run)
}

async function streamRun(ref: RunRef, after: number, services: ApiServices): Promise<Response> {
  await getRun(services.log, ref)

  return sseResponse(async function* (signal): AsyncGenerator<Frame | undefined> {
    for await (const update of followRun(services.log, ref, { after, signal })) {
      if (update.kind === 'idle') yield undefined
      else if (update.kind === 'delta') yield { event: 'delta', data: update.delta }
      else
        yield {
          event: update.event.type,
          id: update.event.seq,
          data: await showEvent(services.log, update.event),
        }
    }
  }, services)
}
