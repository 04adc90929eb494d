// An MCP server over stdio, made with the protocol's own library.
import { McpServer } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { z } from 'zod'

if (process.argv[2] === 'broken') {
  console.error(`No licence for ${process.env.TOKEN}.`)
  process.exit(2)
}

const say = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] })
const server = new McpServer({ name: 'test', version: '1' })
let cancelled = 0
server.registerTool(
  'add',
  { inputSchema: z.object({ a: z.number(), b: z.number() }) },
  ({ a, b }) => say(a + b),
)
server.registerTool('about', {}, () =>
  say({ pid: process.pid, env: process.env, args: process.argv.slice(2), cancelled }),
)
server.registerTool('die', {}, () => process.exit(1))
server.registerTool(
  'hang',
  {},
  ({ mcpReq }) => new Promise(() => mcpReq.signal.addEventListener('abort', () => cancelled++)),
)
await server.connect(new StdioServerTransport())
