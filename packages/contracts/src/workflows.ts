import { z } from 'zod'
import { agentSchema, anySchemaSchema, secondsSchema } from './agents.ts'
import { type Json, type JsonObject, jsonSchema, timeSchema } from './fields.ts'
import type { RunError, RunStatus } from './runs.ts'
import { toStorableText } from './text.ts'

export const MAX_MAP_CHILDREN = 10_000

export const operationKindSchema = z.enum(['step', 'agent', 'map', 'waitFor', 'sleep'])
export type OperationKind = z.infer<typeof operationKindSchema>

/** Of an operation or a signal. It may hold a user's text. */
export const operationNameSchema = z
  .string()
  .min(1, 'cannot be empty')
  .max(256, 'must be at most 256 characters')
  .overwrite(toStorableText)

export const signalSchema = z
  .strictObject({ name: operationNameSchema, payload: jsonSchema.optional() })
  .meta({ id: 'Signal' })
export type Signal = z.infer<typeof signalSchema>

/** What a value is once it has been through JSON. */
export type Jsonified<T> = unknown extends T
  ? T
  : T extends { toJSON(): infer Made }
    ? Made
    : T extends object
      ? { [Key in keyof T]: Jsonified<T[Key]> }
      : T

/** What a step is told about the attempt. */
export interface StepCall {
  /** The same for every attempt at this step of this run, on whichever worker. */
  idempotencyKey: string
  /** Aborts on cancel, on timeout, and when the worker has lost the run. */
  abortSignal: AbortSignal
  /** Counts from 1, and goes up with each failure that has been recorded. */
  attempt: number
}

export const stepOptionsSchema = z.strictObject({
  retries: z.int().min(0).max(1000).default(0),
  timeoutSeconds: secondsSchema.optional(),
  idempotent: z.boolean().default(true),
})
export type StepOptions = z.input<typeof stepOptionsSchema>

const waitSecondsSchema = z.number().min(0).max(1e10)

export const waitOptionsSchema = z.strictObject({ timeoutSeconds: waitSecondsSchema.optional() })

export const mapOptionsSchema = z.strictObject({
  concurrency: z.int().min(1).max(MAX_MAP_CHILDREN).optional(),
  onError: z.enum(['throw', 'return']).default('throw'),
})
export type MapOptions = z.input<typeof mapOptionsSchema>

export const sleepSchema = z
  .strictObject({
    seconds: waitSecondsSchema.optional(),
    until: z.preprocess(
      (time) => (time instanceof Date ? time.toJSON() : time),
      timeSchema.optional(),
    ),
  })
  .refine(({ seconds, until }) => (seconds === undefined) !== (until === undefined), {
    path: ['seconds'],
    error: 'must be given, or else until',
  })

export interface ChildRequest {
  /** An agent or a workflow. */
  agent: string
  input: unknown
  /** Makes it an ordinary turn of this user, with memory. */
  userId?: string | undefined
  sessionId?: string | undefined
  /** These three are the parent's by default. */
  context?: JsonObject | undefined
  metadata?: JsonObject | undefined
  priority?: 'high' | 'normal' | 'low' | undefined
}

export interface ChildResult<Output = Json> {
  id: string
  status: RunStatus
  /** Null unless it has succeeded. */
  output: Output | null
  error: RunError | null
}

/** What a workflow's function is given. Each operation's result is recorded under its name. */
export interface WorkflowRun {
  id: string
  app: string
  userId: string | undefined
  sessionId: string | undefined
  context: JsonObject
  step<Result>(
    name: string,
    work: (call: StepCall) => Result,
    options?: StepOptions,
  ): Promise<Jsonified<Awaited<Result>>>
  agent<Output = Json>(name: string, child: ChildRequest): Promise<Output>
  map<Output = Json>(
    name: string,
    children: readonly ChildRequest[],
    options?: MapOptions,
  ): Promise<ChildResult<Output>[]>
  /** The payload of the next signal of this name, or undefined once the time is up. */
  waitFor<Payload = Json>(name: string): Promise<Payload>
  waitFor<Payload = Json>(
    name: string,
    options: { timeoutSeconds?: number | undefined },
  ): Promise<Payload | undefined>
  sleep(name: string, time: { seconds: number } | { until: Date | string }): Promise<void>
}

export type WorkflowFunction = (input: unknown, run: WorkflowRun) => unknown

export const workflowSchema = agentSchema
  .pick({
    description: true,
    outputSchema: true,
    timeoutSeconds: true,
    maxConcurrent: true,
    maxConcurrentPerUser: true,
    paused: true,
  })
  .extend({
    inputSchema: anySchemaSchema.optional(),
    run: z.custom<WorkflowFunction>((run) => typeof run === 'function', 'must be a function'),
  })
export type Workflow = z.output<typeof workflowSchema>
