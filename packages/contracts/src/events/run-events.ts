import { z } from 'zod'
import { approverSchema } from '../agents.ts'
import { inputSchema } from '../content.ts'
import { idSchema, jsonObjectSchema, jsonSchema, timeSchema } from '../fields.ts'
import { ifBusySchema, prioritySchema, waitingForSchema } from '../runs.ts'
import { traceparentSchema } from '../tracing.ts'
import { ids, metered, noData, nothing, usage } from './common.ts'

/** A tool call is known by its model step and its place in that step, not by the provider's id. */
const call = { step: z.int(), index: z.int() }

const clientTool = z.object({
  name: z.string(),
  description: z.string().optional(),
  inputSchema: jsonObjectSchema,
})

export const runEvents = {
  'run.accepted': {
    data: z.object({
      agent: z.string(),
      priority: prioritySchema.optional(),
      runAt: timeSchema.optional(),
      ifBusy: ifBusySchema.optional(),
      tokens: z.int().optional(),
      /** A salted hash of the caller's id for the input message. It outlives erasure. */
      key: idSchema.optional(),
      /** Of a child run: from the root of its tree to its parent. */
      ancestors: ids.optional(),
      /** Of a child run: its parent's tool.started event. */
      parentCallId: idSchema.optional(),
      /** Of the request that accepted it, or its root. */
      traceparent: traceparentSchema.optional(),
    }),
    content: z.object({
      /** The caller's id for the input message. */
      id: z.string().optional(),
      input: inputSchema,
      context: jsonObjectSchema.optional(),
      metadata: jsonObjectSchema.optional(),
      /** Tools that this run's caller offers, and answers. */
      clientTools: z.array(clientTool).optional(),
    }),
  },
  'run.started': {
    data: z.object({ definition: z.string(), worker: idSchema, memory: z.boolean() }),
    content: nothing,
  },
  /** An input that joined the run while it was under way. */
  'run.steered': {
    data: z.object({ tokens: z.int().optional(), key: idSchema.optional() }),
    content: z.object({
      /** The caller's id for the message. */
      id: z.string().optional(),
      input: inputSchema,
      context: jsonObjectSchema.optional(),
      metadata: jsonObjectSchema.optional(),
    }),
  },
  'run.resumed': { data: z.object({ worker: idSchema }), content: nothing },
  'run.waiting': { data: z.object({ waitingFor: waitingForSchema }), content: nothing },
  /** It has been given an answer that it was waiting for, and is about to resume. */
  'run.woken': { data: noData, content: nothing },
  'run.routed': {
    data: z.object({ intent: z.string(), agent: z.string(), model: z.string(), usage, ...metered }),
    content: nothing,
  },
  'run.loop_detected': {
    data: z.object({ tool: z.string().optional(), steps: z.array(z.int()) }),
    content: nothing,
  },
  'run.children_abandoned': { data: z.object({ children: ids }), content: nothing },
  'run.retried': { data: noData, content: nothing },
  'run.succeeded': { data: noData, content: z.object({ output: jsonSchema }) },
  'run.failed': {
    data: z.object({ code: z.string() }),
    content: z.object({ message: z.string() }),
  },
  'run.cancelled': {
    data: z.object({ reason: z.enum(['requested', 'interrupted', 'erased', 'parent_ended']) }),
    content: nothing,
  },

  'model.completed': {
    data: z.object({
      step: z.int(),
      attempt: z.int(),
      model: z.string(),
      finishReason: z.string(),
      toolCalls: z.int(),
      ...metered,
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
      ...metered,
      retryAfterMs: z.number().optional(),
      contextTooLong: z.boolean().optional(),
      usage: usage.optional(),
    }),
    content: z.object({ message: z.string() }),
  },
  'tool.started': {
    data: z.object({
      ...call,
      tool: z.string().optional(),
      /** Who supplies the result, if the worker does not: a child run, or the client by a time. */
      childRunId: idSchema.optional(),
      client: z.boolean().optional(),
      expiresAt: timeSchema.optional(),
    }),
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

  'approval.requested': {
    data: z.object({
      ...call,
      tool: z.string(),
      by: approverSchema,
      expiresAt: timeSchema.optional(),
    }),
    content: z.object({ toolCallId: z.string(), tool: z.string(), input: jsonSchema }),
  },
  'approval.resolved': {
    data: z.object({
      ...call,
      approvalId: idSchema,
      status: z.enum(['approved', 'denied', 'expired', 'cancelled']),
    }),
    content: z.object({ reason: z.string().optional(), decidedBy: z.string().optional() }),
  },
} as const
