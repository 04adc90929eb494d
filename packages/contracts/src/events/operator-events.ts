import { z } from 'zod'
import { nothing } from './common.ts'
import { definitionEvents } from './definition-events.ts'

const operatorAction = z.object({
  filter: z.record(z.string(), z.string().optional()),
  matched: z.int(),
  by: z.string(),
})

/** They go in the app's stream, and are its audit trail. */
export const operatorEvents = {
  ...definitionEvents,
  'agent.paused': { data: z.object({ agent: z.string(), by: z.string() }), content: nothing },
  'agent.resumed': { data: z.object({ agent: z.string(), by: z.string() }), content: nothing },
  'runs.cancelled': { data: operatorAction.omit({ filter: true }), content: nothing },
  'runs.retried': { data: operatorAction.omit({ filter: true }), content: nothing },
  'outbox.replayed': { data: operatorAction, content: nothing },
  'outbox.discarded': { data: operatorAction, content: nothing },
  'outbox.backfilled': { data: operatorAction, content: nothing },
  'outbox.unsubscribed': { data: operatorAction, content: nothing },
  'outbox.pruned': { data: operatorAction, content: nothing },
  'retention.applied': {
    data: z.object({ runs: z.int(), sessions: z.int(), events: z.int(), by: z.string() }),
    content: nothing,
  },
  'webhook.defined': {
    data: z.object({
      name: z.string(),
      events: z.array(z.string()),
      secret: z.object({ env: z.string() }),
      agents: z.array(z.string()).optional(),
      includeContent: z.boolean(),
      by: z.string(),
    }),
    // A URL can hold a token, so it stays out of what is kept for ever and sent to every webhook.
    content: z.object({ url: z.string() }),
    erasedWith: ['subject'],
  },
  'webhook.deleted': { data: z.object({ name: z.string(), by: z.string() }), content: nothing },
  'projections.rebuilt': { data: z.object({ streams: z.int(), by: z.string() }), content: nothing },
} as const
