import {
  cutText,
  isJsonObject,
  type Json,
  type JsonObject,
  messageOf,
  type ToolCall,
  unlessAborted,
} from '@runlore/contracts'
import { toJson } from './to-json.ts'
import type { Tool, ToolResult } from './tool.ts'

const MAX_STACK_CHARS = 8000

export function toolError(code: string, message: string): ToolResult & { errorCode: string } {
  return { errorCode: code, output: { error: { code, message: cutText(message, 4000) } } }
}

/** The result is whole, however long. Throws only the reason of the call's own signal. */
export async function callTool(tool: Tool, input: Json, call: ToolCall): Promise<ToolResult> {
  if (!tool.intercept) return callInTime(tool, input, call)
  const checked = await checkInput(tool, input)
  if ('errorCode' in checked) return checked
  return tool.intercept({ input, call }, (chosen) => callInTime(tool, chosen, call))
}

async function callInTime(tool: Tool, input: Json, call: ToolCall): Promise<ToolResult> {
  const { timeoutSeconds } = tool
  const signal = timeoutSeconds
    ? AbortSignal.any([call.abortSignal, AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))])
    : call.abortSignal
  try {
    return await unlessAborted(execute(tool, input, { ...call, abortSignal: signal }), signal)
  } catch (error) {
    call.abortSignal.throwIfAborted()
    if (!signal.aborted) return thrownResult(error)
    const message = `No answer within ${timeoutSeconds} s. The call may still have had its effect.`
    return toolError('tool_timeout', message)
  }
}

function thrownResult(error: unknown): ToolResult {
  const { stack, failRun } = Object(error) as { stack?: unknown; failRun?: unknown }
  return {
    ...toolError('tool_failed', messageOf(error)),
    ...(typeof stack === 'string' && { stack: cutText(stack, MAX_STACK_CHARS) }),
    ...(failRun === true && { failRun }),
  }
}

/** The input as the tool's schema reads it, or the error result for the model. */
export async function checkInput(
  tool: Tool,
  raw: unknown,
): Promise<{ input: unknown } | (ToolResult & { errorCode: string })> {
  const checked = await tool.input
    .validate(structuredClone(raw))
    .catch((error: unknown) => ({ ok: false as const, message: messageOf(error) }))
  if (checked.ok) return { input: checked.value }
  return toolError('invalid_input', `The input does not match the schema: ${checked.message}`)
}

async function execute(tool: Tool, raw: unknown, call: ToolCall): Promise<ToolResult> {
  const checked = await checkInput(tool, raw)
  if ('errorCode' in checked) return checked
  call.abortSignal.throwIfAborted()
  if (!tool.execute) throw new Error('It has just been redefined as a client tool.')
  const { input } = checked
  const output = await lastValue(await tool.execute(input, call))
  const modelOutput = await modelOutputOf(tool, { toolCallId: call.toolCallId, input, output })
  return { output: toJson(output), ...(modelOutput && { modelOutput }) }
}

/** The call has had its effect by now, so a failure here must not look like the call's. */
async function modelOutputOf(tool: Tool, call: object): Promise<JsonObject | undefined> {
  try {
    const made = await tool.toModelOutput?.(call)
    if (made === undefined) return undefined
    const json = toJson(made)
    return isJsonObject(json) && 'type' in json ? json : { type: 'json', value: json }
  } catch (error) {
    const value = `The call succeeded, but its result cannot be shown: ${messageOf(error)}`
    return { type: 'text', value }
  }
}

/** An AI SDK tool may yield preliminary results before its last. */
export async function lastValue(result: unknown): Promise<unknown> {
  if (typeof result !== 'object' || result === null || !(Symbol.asyncIterator in result))
    return result
  let last: unknown
  for await (const value of result as AsyncIterable<unknown>) last = value
  return last
}
