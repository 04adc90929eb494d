import {
  configSchema,
  cutText,
  invalidField,
  isJsonObject,
  type Json,
  messageOf,
  Problem,
  type RemoteDefinition,
  type ToolCall,
} from '@runlore/contracts'
import { callHttp, httpOperation } from './http-tool.ts'
import { callMcp, mcpOperations } from './mcp-tool.ts'
import { callOpenApi } from './openapi-call.ts'
import { openApiOperations } from './openapi-operations.ts'
import { DISCOVERY_BYTES, type Operation, type Reach } from './operation.ts'
import { createSecrets } from './secrets.ts'
import type { Channel } from './send.ts'

export type { Operation, Reach } from './operation.ts'
export { inputSchemaFault } from './input-schema.ts'

const DEFAULT_RESULT_BYTES = configSchema.parse({}).limits.toolResultBytes

/** What a definition offers. Throws a problem that names the field at fault. */
export async function discoverOperations(
  name: string,
  definition: RemoteDefinition,
  { outbound, env }: Reach,
): Promise<Operation[]> {
  const refusal = definition.url === undefined ? undefined : outbound.refusal(definition.url)
  if (refusal) throw invalidField('url', refusal)
  if (definition.kind === 'http') return [httpOperation(name, definition)]

  const secrets = createSecrets(env)
  const channel: Channel = { outbound, secrets, maxBytes: DISCOVERY_BYTES }
  try {
    const operations = await (definition.kind === 'mcp'
      ? mcpOperations(name, definition, channel)
      : openApiOperations(name, definition, channel))
    // They are stored and shown to models, and the server that wrote them has seen the secrets.
    return secrets.hide(operations as unknown as Json) as unknown as Operation[]
  } catch (error) {
    const detail = error instanceof Problem ? error.errors?.[0] : undefined
    if (!detail) throw error
    throw invalidField(detail.field, cutText(secrets.hideInText(detail.message), 2000))
  }
}

/** Takes input that is already validated. Throws the signal's reason, or an error for the model. */
export async function callOperation(
  definition: RemoteDefinition,
  operation: Operation,
  input: unknown,
  call: ToolCall,
  { outbound, env, resultBytes = DEFAULT_RESULT_BYTES }: Reach,
): Promise<unknown> {
  const secrets = createSecrets(env)
  const channel: Channel = { outbound, secrets, maxBytes: resultBytes }
  const asked = { operation, input: isJsonObject(input) ? input : {} }
  const perform = (): Promise<Json> => {
    if (definition.kind === 'http') return callHttp(definition, input, call, channel)
    if (definition.kind === 'mcp') return callMcp(definition, asked, call, channel)
    return callOpenApi(definition, asked, call, channel)
  }
  return perform().then(
    (result) => secrets.hide(result),
    (error: unknown) => {
      call.abortSignal.throwIfAborted()
      // A new error with no cause: the first may hold a secret.
      throw new Error(secrets.hideInText(messageOf(error)))
    },
  )
}
