import { z } from 'zod'
import { jsonObjectSchema } from '../fields.ts'
import { nothing } from './common.ts'

const change = z.object({ name: z.string(), by: z.string() })

/** Agents, tools, budgets and schedules that are defined over HTTP. Each definition is one version. */
export const definitionEvents = {
  'agent.defined': {
    data: change,
    /** `configTools` are those of its tools that only a worker's config can supply. */
    content: z.object({ definition: jsonObjectSchema, configTools: z.array(z.string()) }),
    erasedWith: ['subject'],
  },
  'agent.deleted': { data: change, content: nothing },
  'tool.defined': {
    data: change,
    content: z.object({ definition: jsonObjectSchema, operations: z.array(jsonObjectSchema) }),
    erasedWith: ['subject'],
  },
  'tool.deleted': { data: change, content: nothing },
  'budget.defined': {
    data: change,
    content: z.object({ definition: jsonObjectSchema }),
    erasedWith: ['subject'],
    subjectAt: '$.match.userId',
  },
  'budget.deleted': { data: change, content: nothing },
  'schedule.defined': {
    data: change.extend({ files: z.array(z.string()).optional() }),
    content: z.object({ definition: jsonObjectSchema }),
    erasedWith: ['subject'],
  },
  'schedule.deleted': { data: change, content: nothing },
} as const
