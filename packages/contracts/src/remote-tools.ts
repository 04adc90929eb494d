import { z } from 'zod'
import { isJsonObject, type JsonObject, jsonObjectSchema } from './fields.ts'
import { outboundUrlSchema, secretSchema } from './outbound.ts'

const CREDENTIAL_HEADER =
  /authoriz|authentic|cookie|token|secret|passw|credential|apikey|(^|[-_])(auth|key|jwt)$/i
const CREDENTIAL_VALUE = /^\s*(bearer|basic)\s+\S/i
const MANAGED_HEADER = new RegExp(
  '^(host|connection|content-length|content-type|transfer-encoding|upgrade|expect|keep-alive|' +
    'idempotency-key|runlore-user|runlore-run|webhook-(id|timestamp|signature))$',
  'i',
)

export function isCredentialHeader(name: string): boolean {
  return CREDENTIAL_HEADER.test(name)
}

/** Set by Runlore or by the connection, never by a definition or a model. */
export function isManagedHeader(name: string): boolean {
  return MANAGED_HEADER.test(name)
}

export function isHeaderName(name: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]{1,100}$/.test(name)
}

const headerValueSchema = z.union(
  [
    z.string().regex(/^[ -~]{0,4000}$/, 'must be printable ASCII, at most 4000 characters'),
    secretSchema.extend({
      // Short, and one word, so that it cannot be the credential itself.
      prefix: z
        .string()
        .regex(/^[\w.-]{0,24}[ =:]?(\w{1,16}=)?$/, 'must be a word, such as "Bearer "')
        .optional(),
    }),
  ],
  { error: 'must be text, or {"env": "RUNLORE_SECRET_…", "prefix"?: "Bearer "}' },
)

const headersSchema = z.record(z.string(), headerValueSchema).superRefine((headers, context) => {
  for (const [name, value] of Object.entries(headers)) {
    const refuse = (message: string): void =>
      context.addIssue({ code: 'custom', path: [name], message })
    if (!isHeaderName(name)) refuse('is not a header name')
    else if (isManagedHeader(name)) refuse('is set by Runlore')
    else if (typeof value !== 'string') continue
    else if (isCredentialHeader(name) || CREDENTIAL_VALUE.test(value)) {
      refuse('is a credential, which is never stored: write {"env": "RUNLORE_SECRET_…"}')
    }
  }
})

const descriptionSchema = z.string().min(1).max(10_000)
const keptSchema = z.array(z.string().min(1).max(500)).min(1).max(1000)

export const httpToolSchema = z.strictObject({
  kind: z.literal('http'),
  description: descriptionSchema,
  inputSchema: jsonObjectSchema,
  url: outboundUrlSchema,
  headers: headersSchema.optional(),
  secret: secretSchema.optional(),
})
export type HttpToolDefinition = z.infer<typeof httpToolSchema>

/** Takes one of `document` and `url`, which is checked when its operations are discovered. */
export const openApiToolSchema = z.strictObject({
  kind: z.literal('openapi'),
  description: descriptionSchema.optional(),
  document: z
    .custom<JsonObject | string>(
      (value) => typeof value === 'string' || isJsonObject(value),
      'must be an object, or JSON or YAML text',
    )
    .meta({ type: ['object', 'string'] })
    .optional(),
  url: outboundUrlSchema.optional(),
  baseUrl: outboundUrlSchema.optional(),
  operations: keptSchema.optional(),
  headers: headersSchema.optional(),
})
export type OpenApiToolDefinition = z.infer<typeof openApiToolSchema>

export const mcpToolSchema = z.strictObject({
  kind: z.literal('mcp'),
  description: descriptionSchema.optional(),
  url: outboundUrlSchema,
  tools: keptSchema.optional(),
  headers: headersSchema.optional(),
})
export type McpToolDefinition = z.infer<typeof mcpToolSchema>

/** It runs a program on the worker's machine, so only a config can have one. */
export const mcpCommandSchema = mcpToolSchema.omit({ url: true, headers: true }).extend({
  command: z.string().min(1),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.union([z.string(), secretSchema])).optional(),
  cwd: z.string().optional(),
})

export type RemoteDefinition = HttpToolDefinition | OpenApiToolDefinition | McpToolDefinition
