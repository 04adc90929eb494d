import { type HttpToolDefinition, invalidField, type Json, type ToolCall } from '@runlore/contracts'
import { signatureHeaders } from '../outbound/index.ts'
import { inputSchemaFault } from './input-schema.ts'
import type { Operation } from './operation.ts'
import { readResult } from './reply.ts'
import { type Channel, resolveHeaders, send } from './send.ts'

export function httpOperation(name: string, definition: HttpToolDefinition): Operation {
  const { description, inputSchema } = definition
  const fault = inputSchemaFault(inputSchema)
  if (fault) throw invalidField('inputSchema', fault)
  return { name, description, inputSchema, route: {} }
}

export async function callHttp(
  definition: HttpToolDefinition,
  input: unknown,
  call: ToolCall,
  channel: Channel,
): Promise<Json> {
  const { outbound, secrets } = channel
  const body = JSON.stringify(input ?? {})
  const { headers, secretHeaders } = resolveHeaders(definition, secrets)
  const { secret } = definition
  const signature = secret && signatureHeaders(secrets.read(secret), call.idempotencyKey, body)
  const response = await send(outbound, {
    url: definition.url,
    method: 'POST',
    headers: {
      ...headers,
      'content-type': 'application/json',
      'idempotency-key': call.idempotencyKey,
      'runlore-run': call.runId,
      ...(call.userId !== undefined && { 'runlore-user': encodeURIComponent(call.userId) }),
    },
    // Whoever holds a signature can replay the call, so it stays with its origin too.
    secretHeaders: { ...secretHeaders, ...signature },
    body,
    signal: call.abortSignal,
  })
  return readResult(response, channel)
}
