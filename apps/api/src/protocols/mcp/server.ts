import { type CallToolResult, createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { toProblem } from '../../problem.ts'
import type { ApiServices } from '../../services.ts'
import { type McpCaller, type McpTool, mcpTools } from './tools.ts'

/** Each request has a server of its own, so any process can answer any request. */
export function serveMcp(
  request: Request,
  body: unknown,
  caller: McpCaller,
  services: ApiServices,
): Promise<Response> {
  const handler = createMcpHandler(() => {
    const server = new McpServer(
      { name: 'runlore', version: services.version },
      // Otherwise a client holds a stream open for changes that never come.
      { capabilities: { tools: { listChanged: false } } },
    )
    for (const tool of mcpTools(caller, services)) {
      const { name, description, inputSchema, annotations } = tool
      server.registerTool(name, { description, inputSchema, annotations }, (input, { mcpReq }) =>
        callTool(tool, input, AbortSignal.any([mcpReq.signal, services.closing]), services),
      )
    }
    return server
  })
  return handler.fetch(request, { parsedBody: body })
}

/** A failure is a result, so that the client's model can read it. */
async function callTool(
  tool: McpTool,
  input: Record<string, unknown>,
  signal: AbortSignal,
  { log }: ApiServices,
): Promise<CallToolResult> {
  try {
    const { result, failed = false } = await tool.call(input, signal)
    const text = JSON.stringify(result)
    return { content: [{ type: 'text', text }], structuredContent: { ...result }, isError: failed }
  } catch (error) {
    const { code, message } = toProblem(error)
    if (code === 'internal_error' && !signal.aborted) {
      log.logger.error({ error, tool: tool.name }, 'an MCP call failed')
    }
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true }
  }
}
