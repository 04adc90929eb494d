import { randomUUID } from 'node:crypto'
import { type CallFiles, type RunFile, type ToolCall, unlessAborted } from '@runlore/contracts'
import { mediaTypeOfName } from '@runlore/files'
import { lastValue, toValidator } from '@runlore/tools'
import type { ToolOutput } from '../define.ts'

/** What the tool is told. Whatever is left out is made up. */
export type TestCall = Partial<Omit<ToolCall<object>, 'internals'>>

interface Callable {
  inputSchema?: object
  execute?: (input: unknown, call: ToolCall<object>) => unknown
  timeoutSeconds?: number
}

/** Of `defineTool`, or else of any object with an `execute`. */
type OutputOf<Tool> = '~types' extends keyof Tool
  ? Extract<Tool['~types'], { written: { output: unknown } }>['written']['output']
  : Tool extends { execute?: ((...args: never) => infer Returned) | undefined }
    ? ToolOutput<Returned>
    : unknown

/**
 * Calls a tool as a run would, but with no database and no approval. It throws if the input does not
 * match the schema, or if the tool throws. The tool's changes to `call.state` are made in that object.
 */
export async function callTool<Tool extends object | undefined>(
  tool: Tool,
  input: unknown,
  call?: TestCall,
): Promise<OutputOf<NonNullable<Tool>>>
export async function callTool(
  tool: object | undefined,
  input: unknown,
  call: TestCall = {},
): Promise<unknown> {
  const { inputSchema, execute, timeoutSeconds } = Object(tool) as Callable
  if (!inputSchema || typeof execute !== 'function') {
    throw new TypeError('callTool needs a tool that has an inputSchema and an execute.')
  }
  const checked = await (await toValidator(inputSchema)).validate(input)
  if (!checked.ok) throw new TypeError(`The input does not match the schema: ${checked.message}`)

  const abortSignal = AbortSignal.any([
    ...(call.abortSignal ? [call.abortSignal] : []),
    ...(timeoutSeconds ? [AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))] : []),
  ])
  const whole: ToolCall<object> = {
    idempotencyKey: randomUUID(),
    toolCallId: 'call_1',
    app: 'default',
    userId: undefined,
    sessionId: undefined,
    runId: randomUUID(),
    context: {},
    state: {},
    files: filesInMemory(),
    ...Object.fromEntries(Object.entries(call).filter(([, value]) => value !== undefined)),
    abortSignal,
  }
  const work = async (): Promise<unknown> =>
    lastValue(await execute.call(tool, checked.value, whole))
  return unlessAborted(work(), abortSignal)
}

function filesInMemory(): CallFiles {
  const files = new Map<string, { info: RunFile; bytes: Uint8Array }>()
  return {
    list: async () => Array.from(files.values(), ({ info }) => info),
    async read(id) {
      const file = files.get(id)
      if (!file) throw new Error(`There is no file with the id "${id}".`)
      return file.bytes
    },
    async write(name, data, { mediaType = mediaTypeOfName(name) } = {}) {
      const bytes = Buffer.from(data)
      const info = { id: randomUUID(), name, mediaType, bytes: bytes.length }
      files.set(info.id, { info: { ...info, origin: 'tool' }, bytes })
      return info
    },
  }
}
