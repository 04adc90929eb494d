import type { Client, Tool as McpTool } from '@modelcontextprotocol/client'
import {
  isJsonObject,
  type Json,
  type McpServerConfig,
  messageOf,
  SetupError,
  type ToolCall,
  unlessAborted,
} from '@runlore/contracts'
import { toolsOf } from './registered-tools.ts'
import { ENVELOPE_BYTES, NO_TIMEOUT_MS } from './remote/mcp-connection.ts'
import { operationsOfTools, outputOf } from './remote/mcp-tool.ts'
import type { Operation, Reach } from './remote/operation.ts'
import { createSecrets } from './remote/secrets.ts'
import type { Tool } from './tool.ts'
import { fromJsonSchema } from './validator.ts'

/** Long enough for `npx` or `uvx` to fetch the server first. */
const START_MS = 60_000
const STDERR_CHARS = 1000

/** An MCP server that a worker runs as a child process, and talks to over stdio. */
export interface McpServer {
  /** Stands for all of the server's tools, which are known once it has started. */
  tool: Tool
  start(): Promise<void>
  close(): Promise<void>
}

export function createMcpServer(
  name: string,
  config: McpServerConfig,
  { env, resultBytes }: Required<Pick<Reach, 'env' | 'resultBytes'>>,
): McpServer {
  const secrets = createSecrets(env)
  let running: Promise<Client> | undefined
  let tools: Tool[] = []

  async function launch(onExit: () => void): Promise<Client> {
    const [{ Client }, { StdioClientTransport }] = await Promise.all([
      import('@modelcontextprotocol/client'),
      import('@modelcontextprotocol/client/stdio'),
    ])
    const variables = Object.entries(config.env ?? {}).map(
      ([key, value]) => [key, typeof value === 'string' ? value : secrets.read(value)] as const,
    )
    const transport = new StdioClientTransport({
      command: config.command,
      args: config.args,
      cwd: config.cwd,
      env: Object.fromEntries(variables),
      stderr: 'pipe',
      // A structured result comes twice: the protocol has servers repeat it as text.
      maxBufferSize: 2 * resultBytes + ENVELOPE_BYTES,
    })
    // Once it has had calls, it may print what users have said. So only a failed start is quoted.
    let printed = ''
    transport.stderr?.on('data', (chunk: Buffer) => {
      printed = (printed + chunk.toString()).slice(-STDERR_CHARS)
    })
    const client = new Client(
      { name: 'runlore', version: '1' },
      { versionNegotiation: { mode: 'auto' } },
    )
    try {
      await client.connect(transport, { timeout: START_MS })
    } catch (error) {
      await transport.close()
      const said = printed.trim() && ` It printed: ${printed.trim()}`
      throw new Error(`"${config.command}" did not start: ${messageOf(error)}.${said}`, {
        cause: error,
      })
    }
    client.onclose = onExit
    return client
  }

  /** A server that has exited is started again by the next call. */
  function connected(): Promise<Client> {
    if (running) return running
    const forget = (): void => {
      if (running === launched) running = undefined
    }
    const launched = (running = launch(forget))
    launched.catch(forget)
    return launched
  }

  async function perform(operation: Operation, input: unknown, call: ToolCall): Promise<Json> {
    const toolDefinition = operation.route as McpTool
    const { abortSignal: signal } = call
    try {
      const client = await unlessAborted(connected(), signal)
      const request = { name: toolDefinition.name, arguments: isJsonObject(input) ? input : {} }
      const result = await client.callTool(request, {
        signal,
        timeout: NO_TIMEOUT_MS,
        toolDefinition,
      })
      return secrets.hide(outputOf(result))
    } catch (error) {
      signal.throwIfAborted()
      const hasExited = running === undefined
      const said = hasExited ? `The MCP server has stopped: ${messageOf(error)}` : messageOf(error)
      // A new error with no cause: the first may hold a secret.
      throw new Error(secrets.hideInText(said))
    }
  }

  const inputSchema = { type: 'object' }
  const { kind: _kind, command: _command, args: _args, env: _env, cwd: _cwd, ...policies } = config
  return {
    tool: {
      ...policies,
      name,
      inputSchema,
      input: fromJsonSchema(inputSchema),
      members: () => tools,
    },
    async start() {
      try {
        const listed = await (await connected()).listTools(undefined, { timeout: START_MS })
        const operations = operationsOfTools(name, config, listed.tools) as unknown as Json
        tools = toolsOf(name, config, secrets.hide(operations) as unknown as Operation[], perform)
      } catch (error) {
        const cause = secrets.hideInText(messageOf(error))
        throw new SetupError(`The MCP server of the tool "${name}" is unusable. ${cause}`)
      }
    },
    async close() {
      await running?.then((client) => client.close()).catch(() => {})
    },
  }
}
