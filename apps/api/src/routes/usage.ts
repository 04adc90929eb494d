import {
  budgetAccountSchema,
  budgetDefinitionSchema,
  budgetSchema,
  nameSchema,
  pageFields,
  pageSchema,
  usageQuerySchema,
  usageRowSchema,
} from '@runlore/contracts'
import * as usage from '@runlore/usage'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'

const params = z.object({ name: nameSchema })

export const usageRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: '/v1/usage',
    slow: true,
    summary: 'Tokens and cost, as JSON, or as CSV with format=csv or Accept: text/csv',
    query: usageQuerySchema.extend({ format: z.enum(['json', 'csv']).optional() }),
    reply: pageSchema(usageRowSchema),
    produces: 'text/csv',
    async handle({ app, query, raw }, { log }) {
      const format =
        query.format ?? (raw.headers.get('accept')?.includes('text/csv') ? 'csv' : 'json')
      if (format === 'json') return usage.reportUsage(log, app, query)
      const csv = usage.toCsv(
        usage.usageColumns(query.groupBy),
        await usage.wholeUsageReport(log, app, query),
      )
      return new Response(csv, { headers: { 'content-type': 'text/csv; charset=utf-8' } })
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/budgets',
    summary: 'List the budgets, with what has been spent of each',
    query: z.strictObject(pageFields),
    reply: pageSchema(budgetSchema),
    handle: ({ app, query }, { log }) => usage.listBudgets(log, app, query),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/budgets/{name}',
    summary: 'Read a budget, with what has been spent of it',
    params,
    reply: budgetSchema,
    handle: ({ app, params: { name } }, { log }) => usage.getBudget(log, app, name),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/budgets/{name}/accounts',
    slow: true,
    summary: 'Who has spent the most of a budget in this period',
    params,
    query: z.strictObject({ limit: pageFields.limit }),
    reply: z.object({ data: z.array(budgetAccountSchema) }),
    handle: async ({ app, params: { name }, query }, { log }) => ({
      data: await usage.listBudgetAccounts(log, { app, name }, query.limit),
    }),
  }),
  defineRoute({
    method: 'PUT',
    path: '/v1/budgets/{name}',
    summary: 'Define a budget, or change its limit',
    admin: true,
    params,
    body: budgetDefinitionSchema,
    reply: budgetSchema,
    handle: ({ app, by, params: { name }, body }, { log }) =>
      usage.defineBudget(log, { app, by, name }, body),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/budgets/{name}',
    summary: 'Delete a budget',
    admin: true,
    params,
    statuses: [204],
    handle: ({ app, by, params: { name } }, { log }) => usage.deleteBudget(log, { app, by, name }),
  }),
]
