import { z } from 'zod'
import { approverSchema, secondsSchema } from './agents.ts'
import {
  callerIdSchema,
  idSchema,
  jsonObjectSchema,
  jsonSchema,
  nameSchema,
  timeSchema,
} from './fields.ts'
import { httpToolSchema, mcpToolSchema, openApiToolSchema } from './remote-tools.ts'

/** What every kind of tool has. All of it is enforced at the call. */
export const toolPolicyFields = {
  idempotent: z.boolean().optional(),
  needsApproval: z.boolean().optional(),
  approval: z
    .strictObject({
      by: approverSchema.optional(),
      expiresInSeconds: z.number().positive().max(1e9).optional(),
    })
    .optional(),
  timeoutSeconds: secondsSchema.optional(),
  allow: z
    .strictObject({
      agents: z.array(nameSchema).optional(),
      users: z.array(callerIdSchema).optional(),
    })
    .optional(),
  rateLimit: z
    .strictObject({
      calls: z.int().min(1).max(10_000),
      perSeconds: secondsSchema.default(60),
      per: z.enum(['app', 'user']).default('app'),
    })
    .optional(),
  enabled: z.boolean().default(true),
}

const clientToolSchema = z.strictObject({
  kind: z.literal('client'),
  description: z.string().optional(),
  inputSchema: jsonObjectSchema,
})

export const toolDefinitionSchema = z.discriminatedUnion('kind', [
  httpToolSchema.extend(toolPolicyFields),
  openApiToolSchema.extend(toolPolicyFields),
  mcpToolSchema.extend(toolPolicyFields),
  clientToolSchema.extend(toolPolicyFields),
])
export type ToolDefinition = z.infer<typeof toolDefinitionSchema>

const toolStatsSchema = z
  .object({
    calls: z.int(),
    errors: z.int(),
    p50Ms: z.number().nullable(),
    p95Ms: z.number().nullable(),
  })
  .describe('Of the last 7 days')
export type ToolStats = z.infer<typeof toolStatsSchema>

const listing = {
  name: z.string(),
  source: z.enum(['config', 'api']),
  version: z.int().nullable().describe('Counts its definitions over HTTP'),
  updatedAt: timeSchema.nullable(),
}

export const agentListingSchema = z.looseObject(listing).meta({ id: 'Agent' })
export type AgentListing = z.infer<typeof agentListingSchema>

export const toolListingSchema = z
  .looseObject({
    ...listing,
    kind: z.string(),
    stats: toolStatsSchema,
    operations: z.array(
      z.object({ name: z.string(), description: z.string().optional(), stats: toolStatsSchema }),
    ),
  })
  .meta({ id: 'Tool' })
export type ToolListing = z.infer<typeof toolListingSchema>

export const approvalStatusSchema = z.enum([
  'pending',
  'approved',
  'denied',
  'expired',
  'cancelled',
])

export const approvalSchema = z
  .object({
    id: idSchema,
    runId: idSchema,
    forkOf: idSchema
      .nullable()
      .describe('If a fork asks, its origin, which may have made the call'),
    agent: z.string(),
    userId: z.string().nullable(),
    sessionId: z.string().nullable(),
    context: jsonObjectSchema,
    tool: z.string(),
    toolCallId: z.string(),
    input: jsonSchema,
    by: approverSchema,
    status: approvalStatusSchema,
    createdAt: timeSchema,
    expiresAt: timeSchema.nullable(),
    decidedAt: timeSchema.nullable(),
    decidedBy: z.string().nullable(),
    reason: z.string().nullable(),
  })
  .meta({ id: 'Approval' })
export type Approval = z.infer<typeof approvalSchema>

export const approvalFilterSchema = z.strictObject({
  runId: idSchema.optional().describe('That run, and its children'),
  userId: callerIdSchema.optional(),
  status: approvalStatusSchema.optional(),
  order: z.enum(['asc', 'desc']).optional().describe('By when they were asked for. Default: asc'),
})
export type ApprovalFilter = z.infer<typeof approvalFilterSchema>

export const approvalAnswerSchema = z.strictObject({
  approved: z.boolean(),
  reason: z.string().max(4000).optional(),
  decidedBy: z.string().max(256).optional(),
})
export type ApprovalAnswer = z.infer<typeof approvalAnswerSchema>

export const toolResultSchema = z.strictObject({
  toolCallId: z.string(),
  output: jsonSchema.refine((output) => output !== undefined, 'is required'),
  isError: z.boolean().optional(),
})
export type ClientToolResult = z.infer<typeof toolResultSchema>

export type ToolInput = z.input<typeof toolDefinitionSchema>
