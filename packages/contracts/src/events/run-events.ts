import { z } from 'zod'
import { inputSchema } from '../content.ts'
import { idSchema, jsonObjectSchema, jsonSchema, timeSchema } from '../fields.ts'
import { ifBusySchema, prioritySchema, waitingForSchema } from '../runs.ts'
import { noData, nothing, usage } from './common.ts'

/** A tool call is known by its model step and its place in that step, not by the provider's id. */
const call = { step: z.int(), index: z.int() }

export const runEvents = {
  'run.accepted': {
    data: z.object({
      agent: z.string(),
      priority: prioritySchema.optional(),
      runAt: timeSchema.optional(),
      ifBusy: ifBusySchema.optional(),
      tokens: z.int().optional(),
    }),
    content: z.object({
      input: inputSchema,
      context: jsonObjectSchema.optional(),
      metadata: jsonObjectSchema.optional(),
    }),
  },
  'run.started': {
    data: z.object({ definition: z.string(), worker: idSchema, memory: z.boolean() }),
    content: nothing,
  },
  'run.resumed': { data: z.object({ worker: idSchema }), content: nothing },
  'run.waiting': { data: z.object({ waitingFor: waitingForSchema }), content: nothing },
  'run.retried': { data: noData, content: nothing },
  'run.succeeded': { data: noData, content: z.object({ output: jsonSchema }) },
  'run.failed': {
    data: z.object({ code: z.string() }),
    content: z.object({ message: z.string() }),
  },
  'run.cancelled': {
    data: z.object({ reason: z.enum(['requested', 'interrupted', 'erased']) }),
    content: nothing,
  },

  'model.completed': {
    data: z.object({
      step: z.int(),
      attempt: z.int(),
      model: z.string(),
      finishReason: z.string(),
      toolCalls: z.int(),
      usage,
      ms: z.int(),
      /** The reply did not match the agent's outputSchema. */
      rejected: z.boolean().optional(),
    }),
    content: z.object({
      parts: z.array(jsonObjectSchema),
      /** The answer, where the provider tells it apart from drafts among the text parts. */
      answer: z.string().optional(),
      /** Why the reply was rejected. */
      problem: z.string().optional(),
      /** By tool call id, why its arguments could not be read. */
      parseErrors: z.record(z.string(), z.string()).optional(),
    }),
  },
  'model.failed': {
    data: z.object({
      step: z.int(),
      attempt: z.int(),
      code: z.string(),
      retryable: z.boolean(),
      retryAfterMs: z.number().optional(),
      contextTooLong: z.boolean().optional(),
      usage: usage.optional(),
    }),
    content: z.object({ message: z.string() }),
  },
  'tool.started': {
    data: z.object({ ...call, tool: z.string().optional() }),
    content: z.object({ toolCallId: z.string(), tool: z.string(), input: jsonSchema }),
  },
  'tool.completed': {
    data: z.object({
      ...call,
      tool: z.string().optional(),
      ms: z.int().optional(),
      errorCode: z.string().optional(),
    }),
    content: z.object({
      toolCallId: z.string(),
      tool: z.string(),
      output: jsonSchema,
      /** What the model is sent, if the tool's toModelOutput makes that differ from `output`. */
      modelOutput: jsonObjectSchema.optional(),
    }),
  },
} as const
