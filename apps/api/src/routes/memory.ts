import {
  consolidationSchema,
  episodeSchema,
  factQuerySchema,
  factSchema,
  idSchema,
  itemSchema,
  memoryStatusSchema,
  pageFields,
  pageSchema,
  rememberSchema,
  runSchema,
  searchRequestSchema,
  searchResultSchema,
  writeFactSchema,
} from '@runlore/contracts'
import * as memory from '@runlore/memory'
import { listRuns } from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'
import { SESSION, sessionParams, USER, userParams } from './params.ts'

const itemParams = userParams.extend({ id: idSchema })

export const memoryRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: `${USER}/memories`,
    summary: "List a user's facts",
    params: userParams,
    query: factQuerySchema,
    reply: pageSchema(factSchema),
    handle: ({ app, params, query }, { log }) => memory.listFacts(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/memories`,
    summary: 'Write or correct a fact',
    params: userParams,
    body: writeFactSchema,
    reply: factSchema,
    statuses: [201],
    handle: ({ app, params, body, idempotencyKey }, services) =>
      memory.writeFact(services.memory, { app, ...params }, body, { idempotencyKey }),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/memories/search`,
    summary: 'Search facts, messages and episodes',
    params: userParams,
    body: searchRequestSchema,
    reply: searchResultSchema,
    handle: ({ app, params, body }, services) =>
      memory.searchMemory(services.memory, { app, ...params }, body),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/memories/lookup`,
    summary: 'Read the items that a memory.recalled event names',
    params: userParams,
    body: z.strictObject({ ids: z.array(idSchema).max(1000) }),
    reply: z.object({ data: z.array(itemSchema) }),
    handle: async ({ app, params, body }, { log }) => ({
      data: await memory.lookUpItems(log, { app, ...params }, body.ids),
    }),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/memories/status`,
    summary: 'How much awaits indexing, extraction and embedding, and what was dropped',
    params: userParams,
    reply: memoryStatusSchema,
    handle: ({ app, params }, services) => memory.memoryStatus(services.memory, { app, ...params }),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/memories/{id}`,
    summary: 'Read a fact, with the words that it came from',
    params: itemParams,
    reply: factSchema,
    handle: ({ app, params: { userId, id } }, { log }) => memory.getFact(log, { app, userId }, id),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/memories/{id}/runs`,
    summary: 'List the runs that were given a fact, a message or an episode, newest first',
    params: itemParams,
    query: z.strictObject(pageFields),
    reply: pageSchema(runSchema),
    handle: async ({ app, params: { userId, id }, query }, { log }) =>
      listRuns(log, app, { ...query, among: await memory.findRunsGiven(log, { app, userId }, id) }),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/memories/{id}/retract`,
    summary: 'End a fact, and keep its history',
    params: itemParams,
    reply: factSchema,
    handle: ({ app, params: { userId, id }, idempotencyKey }, { log }) =>
      memory.retractFact(log, { app, userId }, id, idempotencyKey),
  }),
  defineRoute({
    method: 'POST',
    path: `${SESSION}/remember`,
    summary: 'Index and extract all of a session that is not yet, and close an episode',
    params: sessionParams,
    body: rememberSchema,
    reply: z.object({
      indexing: z.int(),
      extracting: z.int(),
      unknown: z.array(z.string()).optional().describe('Those of messageIds that it does not have'),
    }),
    statuses: [202],
    handle: ({ app, params, body }, { log }) =>
      memory.rememberSession(log, { app, ...params }, body.messageIds),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/episodes`,
    summary: "List the summaries of a user's conversations",
    params: userParams,
    query: z.strictObject(pageFields),
    reply: pageSchema(episodeSchema),
    handle: ({ app, params, query }, { log }) =>
      memory.listEpisodes(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/consolidations`,
    summary: "List a user's consolidation reports, newest first",
    params: userParams,
    query: z.strictObject(pageFields),
    reply: pageSchema(consolidationSchema),
    handle: ({ app, params, query }, { log }) =>
      memory.listConsolidations(log, { app, ...params }, query),
  }),
  defineRoute({
    method: 'POST',
    path: `${USER}/consolidations`,
    summary: "Consolidate a user's memory now",
    params: userParams,
    reply: consolidationSchema,
    statuses: [202],
    handle: ({ app, params, idempotencyKey }, { log }) =>
      memory.requestConsolidation(log, { app, ...params }, idempotencyKey),
  }),
  defineRoute({
    method: 'GET',
    path: `${USER}/consolidations/{id}`,
    summary: 'Read a consolidation report',
    params: itemParams,
    reply: consolidationSchema,
    handle: ({ app, params: { userId, id } }, { log }) =>
      memory.getConsolidation(log, { app, userId }, id),
  }),
]
