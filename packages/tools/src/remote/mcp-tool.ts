import type { CallToolResult, ContentBlock, Tool } from '@modelcontextprotocol/client'
import {
  invalidField,
  isDeeperThan,
  type Json,
  type JsonObject,
  MAX_STORED_DEPTH,
  type McpToolDefinition,
  messageOf,
  type ToolCall,
} from '@runlore/contracts'
import { importSchema } from './import-schema.ts'
import { withMcpClient } from './mcp-connection.ts'
import {
  describe,
  DISCOVERY_TIMEOUT_MS,
  keepListed,
  type Operation,
  operationNamer,
} from './operation.ts'
import type { Channel } from './send.ts'

export async function mcpOperations(
  name: string,
  definition: McpToolDefinition,
  channel: Channel,
): Promise<Operation[]> {
  const signal = AbortSignal.timeout(DISCOVERY_TIMEOUT_MS)
  const { tools } = await withMcpClient(definition, channel, signal, (client, options) =>
    client.listTools(undefined, options),
  ).catch((error: unknown) => {
    throw invalidField('url', `cannot list the MCP server's tools: ${messageOf(error)}`)
  })
  if (tools.length === 0) throw invalidField('url', 'the MCP server has no tools')
  return operationsOfTools(name, definition, tools)
}

export function operationsOfTools(
  name: string,
  definition: Pick<McpToolDefinition, 'tools' | 'description'>,
  tools: Tool[],
): Operation[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]))
  const nameOf = operationNamer(name, [...byName.keys()])
  const offered = Array.from(byName, ([id, tool]) => ({ id, tool }))
  return keepListed(offered, definition.tools, 'tools').map(({ id, tool }) => {
    const schema = tool.inputSchema as JsonObject
    const { readOnlyHint, idempotentHint } = tool.annotations ?? {}
    try {
      return {
        name: nameOf(id),
        ...describe(definition.description, tool.description ?? tool.title),
        inputSchema: importSchema(schema, schema),
        idempotent: readOnlyHint === true || idempotentHint === true,
        // The client reads from the server's own schema which arguments to repeat as headers.
        route: { name: id, inputSchema: schema },
      }
    } catch (error) {
      throw invalidField('tools', `tool "${id}": ${messageOf(error)}`)
    }
  })
}

export async function callMcp(
  definition: McpToolDefinition,
  { operation, input }: { operation: Operation; input: JsonObject },
  call: ToolCall,
  channel: Channel,
): Promise<Json> {
  const toolDefinition = operation.route as Tool
  const result = await withMcpClient(definition, channel, call.abortSignal, (client, options) =>
    client.callTool(
      { name: toolDefinition.name, arguments: input },
      { ...options, toolDefinition },
    ),
  )
  return outputOf(result)
}

export function outputOf({ content, structuredContent, isError }: CallToolResult): Json {
  const text = content.map(textOfBlock).join('\n')
  const structured = isDeeperThan(structuredContent, MAX_STORED_DEPTH)
    ? undefined
    : (structuredContent as Json | undefined)
  if (isError) throw new Error(text || JSON.stringify(structured) || 'The MCP tool failed.')
  return structured ?? text
}

function textOfBlock(block: ContentBlock): string {
  if (block.type === 'text') return block.text
  if (block.type === 'resource_link') return `[${block.name}](${block.uri})`
  if (block.type !== 'resource') return `[${block.mimeType}, not shown]`
  return 'text' in block.resource ? block.resource.text : `[${block.resource.uri}, not shown]`
}
