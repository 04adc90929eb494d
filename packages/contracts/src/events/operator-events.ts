import { z } from 'zod'
import { nothing } from './common.ts'

const operatorAction = z.object({
  filter: z.record(z.string(), z.string().optional()),
  matched: z.int(),
  by: z.string(),
})

/** They go in the app's stream, and are its audit trail. */
export const operatorEvents = {
  'agent.paused': { data: z.object({ agent: z.string(), by: z.string() }), content: nothing },
  'agent.resumed': { data: z.object({ agent: z.string(), by: z.string() }), content: nothing },
  'runs.cancelled': { data: operatorAction.omit({ filter: true }), content: nothing },
  'runs.retried': { data: operatorAction.omit({ filter: true }), content: nothing },
  'outbox.replayed': { data: operatorAction, content: nothing },
  'outbox.discarded': { data: operatorAction, content: nothing },
  'projections.rebuilt': { data: z.object({ streams: z.int(), by: z.string() }), content: nothing },
} as const
