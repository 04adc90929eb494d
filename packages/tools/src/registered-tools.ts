import type { McpServerConfig, ToolCall, ToolDefinition } from '@runlore/contracts'
import type { Outbound } from './outbound/index.ts'
import { callOperation, discoverOperations, type Operation } from './remote/index.ts'
import type { Tool } from './tool.ts'
import { fromJsonSchema } from './validator.ts'

export interface ToolReach {
  outbound: Outbound
  env: Record<string, string | undefined>
}

/** Someone else's server may never answer. A client tool waits for as long as it takes. */
const REMOTE_TIMEOUT_SECONDS = 60

export async function operationsOf(
  name: string,
  definition: ToolDefinition,
  reach: ToolReach,
): Promise<Operation[]> {
  if (definition.kind !== 'client') return discoverOperations(name, definition, reach)
  // Checked as the schema of an `http` tool is, which makes no request.
  const { description = '', inputSchema } = definition
  const [operation] = await discoverOperations(
    name,
    { kind: 'http', description, inputSchema, url: 'https://client.invalid' },
    reach,
  )
  return operation ? [{ ...operation, route: {} }] : []
}

/** One tool for each operation of a definition that came over HTTP. */
export function registeredTools(
  group: string,
  definition: ToolDefinition,
  operations: Operation[],
  reach: ToolReach,
): Tool[] {
  if (definition.kind === 'client') return toolsOf(group, definition, operations)
  return toolsOf(group, definition, operations, (operation, input, call) =>
    callOperation(definition, operation, input, call, reach),
  )
}

/** Each has the definition's policies. With nothing to `perform` them, they are the client's. */
export function toolsOf(
  group: string,
  definition: ToolDefinition | McpServerConfig,
  operations: Operation[],
  perform?: (operation: Operation, input: unknown, call: ToolCall) => Promise<unknown>,
): Tool[] {
  const { needsApproval, approval, allow, rateLimit, enabled, timeoutSeconds } = definition
  return operations.map((operation) => {
    const { name, description, inputSchema } = operation
    const performer: Partial<Tool> = !perform
      ? { kind: 'client', timeoutSeconds }
      : {
          timeoutSeconds: timeoutSeconds ?? REMOTE_TIMEOUT_SECONDS,
          execute: (input, call) => perform(operation, input, call),
        }
    return {
      name,
      group,
      description,
      inputSchema,
      input: fromJsonSchema(inputSchema),
      idempotent: definition.idempotent ?? operation.idempotent,
      needsApproval,
      approval,
      allow,
      rateLimit,
      enabled,
      ...performer,
    }
  })
}
