// Every night at 02:00: fetch the accounts, review each under a model's quota, and send one report.
import { defineConfig, defineWorkflow } from 'runlore'
import { z } from 'zod'

const CRM = process.env.CRM_URL ?? 'http://127.0.0.1:7412'
const MODEL = process.env.RUNLORE_MODEL ?? 'demo:rules'

async function crm<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(CRM + path, init)
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`)
  return (await response.json()) as T
}

export default defineConfig({
  schedules: {
    nightly: { cron: '0 2 * * *', timezone: 'Europe/Oslo', run: { agent: 'pipeline', input: {} } },
  },
  // For the whole fleet. Reviews that are over it wait without holding a worker.
  models: { [MODEL]: { requestsPerMinute: 600, maxConcurrent: 4 } },
  agents: {
    reviewer: {
      model: MODEL,
      instructions: 'Say in one sentence whether this account needs attention.',
    },
  },
  workflows: {
    pipeline: defineWorkflow({
      async run(_input, run) {
        const ids = await run.step(
          'list accounts',
          ({ abortSignal }) => crm<string[]>('/accounts', { signal: abortSignal }),
          { retries: 3 },
        )
        // If any review fails, this throws once the others have ended, and no report is sent.
        const reviews = await run.map<string>(
          'reviews',
          ids.map((id) => ({ agent: 'review', input: { id } })),
          { concurrency: 10 },
        )
        await run.step('send report', ({ idempotencyKey, abortSignal }) =>
          crm('/reports', {
            method: 'POST',
            headers: { 'idempotency-key': idempotencyKey },
            body: JSON.stringify(reviews.map(({ output }) => output)),
            signal: abortSignal,
          }),
        )
        return { reviewed: reviews.length }
      },
    }),
    review: defineWorkflow({
      inputSchema: z.object({ id: z.string() }),
      async run({ id }, run) {
        const account = await run.step('fetch', ({ abortSignal }) =>
          crm<object>(`/accounts/${id}`, { signal: abortSignal }),
        )
        return `${id}: ${await run.agent<string>('ask', { agent: 'reviewer', input: account })}`
      },
    }),
  },
})
