import {
  approvalAnswerSchema,
  approvalFilterSchema,
  approvalSchema,
  idSchema,
  pageFields,
  pageSchema,
  runSchema,
  toolResultSchema,
} from '@runlore/contracts'
import { answerApproval, getApproval, giveToolResult, listApprovals } from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const params = z.object({ id: idSchema })

export const approvalRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/approvals',
    summary: 'List approvals, oldest first by default',
    query: approvalFilterSchema.extend(pageFields),
    reply: pageSchema(approvalSchema),
    handle: ({ app, query }, { log }) => listApprovals(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/approvals/{id}',
    summary: 'Read an approval',
    params,
    reply: approvalSchema,
    handle: ({ app, params: { id } }, { log }) => getApproval(log, app, id),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/approvals/{id}',
    summary: 'Approve or deny a tool call',
    params,
    body: approvalAnswerSchema,
    reply: approvalSchema,
    handle: ({ app, params: { id }, body, idempotencyKey }, { log }) =>
      answerApproval(log, id, body, { app, idempotencyKey }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/runs/{id}/tool-results',
    summary: 'Give a run the result of a client tool',
    params,
    body: toolResultSchema,
    reply: runSchema,
    handle: ({ app, params: { id }, body, idempotencyKey }, { log, limits }) =>
      giveToolResult(log, { app, id }, body, {
        key: idempotencyKey,
        limits,
      }),
  }),
]
