import { z } from 'zod'
import { approverSchema } from '../agents.ts'
import type { inputSchema } from '../content.ts'
import { idSchema, jsonObjectSchema, jsonSchema, timeSchema } from '../fields.ts'
import { forkSchema, givenResultSchema, overridesSchema } from '../forks.ts'
import { promptInputsSchema } from '../prompt.ts'
import { ifBusySchema, prioritySchema, waitingForSchema } from '../runs.ts'
import { messageContentSchema } from '../sessions.ts'
import { traceparentSchema } from '../tracing.ts'
import { files, ids, metered, noData, nothing, usage } from './common.ts'

/** A tool call is known by its model step and its place in that step, not by the provider's id. */
const call = { step: z.int(), index: z.int() }

/** `tokens` is our estimate of its size, which the provider's own count then corrects. */
const prompt = promptInputsSchema.extend({ tokens: z.int() }).optional()

/** The events whose text this one copies. */
const sources = ids.optional()

/** The input is the app's own prompt, and not the user's words. */
const inputRole = z.literal('system').optional()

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
      inputRole,
      tokens: z.int().optional(),
      files,
      /** A salted hash of the caller's id for the input message. It outlives erasure. */
      key: idSchema.optional(),
      /** Of a child run: from the root of its tree to its parent. */
      ancestors: ids.optional(),
      /** Of a child run: its parent's tool.started or operation.started event. */
      parentCallId: idSchema.optional(),
      /** Of a workflow's child: its place among the operation's, and how many may run at once. */
      place: z.int().optional(),
      concurrency: z.int().optional(),
      /** Of a workflow's child that was given a user, and is an ordinary turn of that user's. */
      ownTurn: z.literal(true).optional(),
      workflow: z.literal(true).optional(),
      schedule: z.string().optional(),
      fork: forkSchema.optional(),
      /** Of the request that accepted it, or its root. */
      traceparent: traceparentSchema.optional(),
    }),
    content: z.object({
      /** The caller's id for the input message. */
      id: z.string().optional(),
      /** The type is that of an agent's. With `data.workflow` it is any JSON. */
      input: jsonSchema as z.ZodType as typeof inputSchema,
      context: jsonObjectSchema.optional(),
      metadata: jsonObjectSchema.optional(),
      /** Tools that this run's caller offers, and answers. */
      clientTools: z.array(clientTool).optional(),
      /** These two are of a fork. */
      overrides: overridesSchema.optional(),
      toolResults: z.array(givenResultSchema).optional(),
    }),
    erasedWith: ['run', 'cause', 'origin'],
  },
  'run.started': {
    data: z.object({ definition: z.string(), worker: idSchema, memory: z.boolean() }),
    content: nothing,
  },
  /** An input that joined the run while it was under way. */
  'run.steered': {
    data: z.object({
      tokens: z.int().optional(),
      files,
      key: idSchema.optional(),
      inputRole,
      sources,
    }),
    content: z.object({
      /** The caller's id for the message. */
      id: z.string().optional(),
      input: messageContentSchema as z.ZodType as typeof inputSchema,
      context: jsonObjectSchema.optional(),
      metadata: jsonObjectSchema.optional(),
    }),
    erasedWith: ['run', 'sources'],
  },
  'run.resumed': { data: z.object({ worker: idSchema }), content: nothing },
  'run.waiting': {
    data: z.object({
      waitingFor: waitingForSchema,
      /** It waits for its turn at a model's quota or cool-down, and not to try a failed call again. */
      inLine: z.boolean().optional(),
      /** The operation.started of each open waitFor. */
      signals: ids.optional(),
    }),
    content: nothing,
  },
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
  /** `children` are an agent's. Those of a workflow, which may be thousands, are not listed. */
  'run.children_abandoned': { data: z.object({ children: ids }), content: nothing },
  'run.retried': { data: noData, content: nothing },
  'run.succeeded': {
    data: noData,
    content: z.object({ output: jsonSchema }),
    erasedWith: ['step'],
  },
  'run.failed': {
    data: z.object({
      code: z.string(),
      /** Of a workflow: it had dealt with this many of its outcomes, so a retry leaves those alone. */
      handled: z.int().optional(),
    }),
    content: z.object({ message: z.string(), stack: z.string().optional() }),
    erasedWith: ['prompt'],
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
      prompt,
      /** What the reply takes up in a later prompt. */
      tokens: z.int().optional(),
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
    erasedWith: ['run'],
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
      /** The prompt was refused, and its history can still be sent as plain text. */
      historyRefused: z.boolean().optional(),
      /** The model answered with nothing that can be used. */
      badReply: z.boolean().optional(),
      finishReason: z.string().optional(),
      /** The call was for a summary of older steps, and not for the step itself. */
      compaction: z.boolean().optional(),
      prompt,
      usage: usage.optional(),
    }),
    content: z.object({ message: z.string() }),
    erasedWith: ['prompt'],
  },
  /** From the prompt of `step` on, older steps have stubs for what is long, or are a summary. */
  'context.compacted': {
    data: z.object({
      step: z.int(),
      stubbedThrough: z.int(),
      summarizedThrough: z.int().optional(),
      tokensBefore: z.int(),
      tokensAfter: z.int(),
      sources,
      model: z.string().optional(),
      usage: usage.optional(),
      ms: z.int().optional(),
      ...metered,
    }),
    content: z.object({ summary: z.string().optional() }),
    erasedWith: ['sources'],
  },
  /** By name, the descriptions that tools have made from the run's context. */
  'tools.described': {
    data: noData,
    content: z.object({ descriptions: z.record(z.string(), z.string()) }),
    erasedWith: ['run'],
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
    erasedWith: ['step'],
  },
  'tool.completed': {
    data: z.object({
      ...call,
      tool: z.string().optional(),
      ms: z.int().optional(),
      errorCode: z.string().optional(),
      /** The tool's error has asked for the run to fail. A retry makes the call again. */
      failRun: z.boolean().optional(),
      /** What the result takes up in a prompt. */
      tokens: z.int().optional(),
      /** The model is sent only its start. */
      cut: z.boolean().optional(),
      /** The tool.result_kept event that has whole what this one has only the start of. */
      kept: idSchema.optional(),
      sources,
    }),
    content: z.object({
      toolCallId: z.string(),
      tool: z.string(),
      output: jsonSchema,
      /** What the model is sent, if the tool's toModelOutput makes that differ from `output`. */
      modelOutput: jsonObjectSchema.optional(),
      /** Of a thrown error. It never goes to the model. */
      stack: z.string().optional(),
    }),
    erasedWith: ['step', 'sources'],
  },
  /** As text, whichever of a result's `output` and `modelOutput` was cut. */
  'tool.result_kept': {
    data: z.object({ ...call, sources }),
    content: z.object({ output: z.string().optional(), modelOutput: z.string().optional() }),
    erasedWith: ['step', 'sources'],
  },

  'approval.requested': {
    data: z.object({
      ...call,
      tool: z.string(),
      by: approverSchema,
      expiresAt: timeSchema.optional(),
    }),
    content: z.object({ toolCallId: z.string(), tool: z.string(), input: jsonSchema }),
    erasedWith: ['step'],
  },
  'approval.resolved': {
    data: z.object({
      ...call,
      approvalId: idSchema,
      status: z.enum(['approved', 'denied', 'expired', 'cancelled']),
    }),
    content: z.object({ reason: z.string().optional(), decidedBy: z.string().optional() }),
    erasedWith: ['step'],
  },
} as const
