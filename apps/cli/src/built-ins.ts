import type { ConfigInput } from '@runlore/contracts'
import { z } from 'zod'

export const DEMO_MODEL = 'demo:rules'

/** A config may define agents and tools of the same names, which then replace these. */
export const builtIns = {
  agents: {
    assistant: { instructions: 'You are a helpful assistant. Today is {{today}}.' },
    demo: { model: DEMO_MODEL, tools: ['current_time'] },
  },
  tools: {
    current_time: {
      description: 'The current date and time, in UTC',
      inputSchema: z.object({}),
      idempotent: true,
      execute: (): { now: string } => ({ now: new Date().toISOString() }),
    },
  },
} satisfies ConfigInput
