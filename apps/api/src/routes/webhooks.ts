import { deleteWebhook, getWebhook, listWebhooks, putWebhook } from '@runlore/accounts'
import {
  nameSchema,
  pageFields,
  pageSchema,
  webhookDefinitionSchema,
  webhookSchema,
} from '@runlore/contracts'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const one = { path: '/v1/webhooks/{name}', admin: true, params: z.object({ name: nameSchema }) }

export const webhookRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/webhooks',
    summary: 'List the webhooks, by name',
    admin: true,
    query: z.strictObject(pageFields),
    reply: pageSchema(webhookSchema),
    handle: ({ app, query }, { log }) => listWebhooks(log, app, query),
  }),
  defineRoute({
    ...one,
    method: 'PUT',
    summary: 'Define a webhook, or replace it',
    body: webhookDefinitionSchema,
    reply: webhookSchema,
    handle: ({ app, by, params, body }, services) =>
      putWebhook(services, { app, by, ...params }, body),
  }),
  defineRoute({
    ...one,
    method: 'GET',
    summary: 'Read a webhook',
    reply: webhookSchema,
    handle: ({ app, params }, { log }) => getWebhook(log, { app, ...params }),
  }),
  defineRoute({
    ...one,
    method: 'DELETE',
    summary: 'Delete a webhook, and discard what it has not delivered',
    statuses: [204],
    handle: ({ app, by, params }, { log }) => deleteWebhook(log, { app, by, ...params }),
  }),
]
