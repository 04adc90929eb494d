import type { Config, ToolConfig } from '@runlore/contracts'
import { createMcpServer, type McpServer, prepareTools, type Tool } from '@runlore/tools'
import type { Env } from './settings.ts'

export interface ConfigTools {
  tools: Map<string, Tool>
  /** Only a process that executes runs starts these. */
  servers: McpServer[]
}

export async function prepareConfigTools(
  { tools, limits }: Config,
  env: Env,
): Promise<ConfigTools> {
  const own: Record<string, ToolConfig> = {}
  const servers: McpServer[] = []
  for (const [name, tool] of Object.entries(tools)) {
    if (tool.kind !== 'mcp') own[name] = tool
    else servers.push(createMcpServer(name, tool, { env, resultBytes: limits.toolResultBytes }))
  }
  const ofServers = servers.map(({ tool }) => [tool.name, tool] as const)
  return { tools: new Map([...(await prepareTools(own)), ...ofServers]), servers }
}
