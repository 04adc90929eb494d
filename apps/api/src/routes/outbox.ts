import {
  backfillRequestSchema,
  deadLetterCauseSchema,
  handlerNameSchema,
  idSchema,
  matchedSchema,
  outboxFilterSchema,
  outboxRowDetailSchema,
  outboxRowSchema,
  outboxStatsSchema,
  pageFields,
  pageSchema,
  replayRequestSchema,
} from '@runlore/contracts'
import {
  backfillOutbox,
  discardOutbox,
  getOutboxRow,
  listCauses,
  listOutbox,
  outboxStats,
  replayOutbox,
} from '@runlore/outbox'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

export const outboxRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/outbox/causes',
    summary: 'Group the dead letters by why they died',
    admin: true,
    query: z.strictObject(pageFields),
    reply: pageSchema(deadLetterCauseSchema),
    handle: ({ app, query }, { log }) => listCauses(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/outbox/stats',
    summary: 'Count the open rows, in all and by handler',
    admin: true,
    query: outboxFilterSchema,
    reply: outboxStatsSchema,
    handle: ({ app, query }, { log }) => outboxStats(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/outbox',
    summary: 'List outbox rows, newest first',
    admin: true,
    query: outboxFilterSchema.extend(pageFields),
    reply: pageSchema(outboxRowSchema),
    handle: ({ app, query }, { log }) => listOutbox(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/outbox/{eventId}/{handler}',
    summary: 'Read one row, with its failed attempts',
    admin: true,
    params: z.object({ eventId: idSchema, handler: handlerNameSchema }),
    reply: outboxRowDetailSchema,
    handle: ({ app, params }, { log }) => getOutboxRow(log, app, params),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/outbox/replay',
    summary: 'Deliver dead or finished rows again',
    admin: true,
    body: replayRequestSchema,
    reply: matchedSchema,
    handle: ({ app, by, idempotencyKey, body }, { log, replayRules }) =>
      replayOutbox(log, body, { app, by, idempotencyKey }, replayRules),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/outbox/discard',
    summary: 'Give up on rows',
    admin: true,
    body: replayRequestSchema,
    reply: matchedSchema,
    handle: ({ app, by, idempotencyKey, body }, { log }) =>
      discardOutbox(log, body, { app, by, idempotencyKey }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/outbox/backfill',
    summary: 'Run a handler or a webhook over past events',
    admin: true,
    body: backfillRequestSchema,
    reply: matchedSchema,
    handle: ({ app, by, idempotencyKey, body }, { log }) =>
      backfillOutbox(log, body, { app, by, idempotencyKey }),
  }),
]
