import { z } from 'zod'
import { jsonObjectSchema } from '../fields.ts'
import { nothing } from './common.ts'

const change = z.object({ name: z.string(), by: z.string() })

/** Agents, tools and budgets that are defined over HTTP. Each definition is one version. */
export const definitionEvents = {
  'agent.defined': {
    data: change,
    /** `configTools` are those of its tools that only a worker's config can supply. */
    content: z.object({ definition: jsonObjectSchema, configTools: z.array(z.string()) }),
  },
  'agent.deleted': { data: change, content: nothing },
  'tool.defined': {
    data: change,
    content: z.object({ definition: jsonObjectSchema, operations: z.array(jsonObjectSchema) }),
  },
  'tool.deleted': { data: change, content: nothing },
  'budget.defined': { data: change, content: z.object({ definition: jsonObjectSchema }) },
  'budget.deleted': { data: change, content: nothing },
} as const
