import {
  cutText,
  isDeeperThan,
  type Json,
  type JsonObject,
  MAX_STORED_DEPTH,
  messageOf,
  type ToolCall,
  unlessAborted,
} from '@runlore/contracts'
import type { Tool, ToolResult } from './tool.ts'

export function toolError(code: string, message: string): ToolResult & { errorCode: string } {
  return { errorCode: code, output: { error: { code, message: cutText(message, 4000) } } }
}

/** Throws only the reason of the call's own signal. */
export async function callTool(
  tool: Tool,
  input: Json,
  call: ToolCall,
  maxChars: number,
): Promise<ToolResult> {
  if (!tool.intercept) return callInTime(tool, input, call, maxChars)
  const checked = await checkInput(tool, input)
  if ('errorCode' in checked) return checked
  return tool.intercept({ input, call, maxChars }, (chosen) =>
    callInTime(tool, chosen, call, maxChars),
  )
}

async function callInTime(
  tool: Tool,
  input: Json,
  call: ToolCall,
  maxChars: number,
): Promise<ToolResult> {
  const { timeoutSeconds } = tool
  const signal = timeoutSeconds
    ? AbortSignal.any([call.abortSignal, AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))])
    : call.abortSignal
  try {
    return await unlessAborted(
      execute(tool, input, { ...call, abortSignal: signal }, maxChars),
      signal,
    )
  } catch (error) {
    call.abortSignal.throwIfAborted()
    if (!signal.aborted) return toolError('tool_failed', messageOf(error))
    const message = `No answer within ${timeoutSeconds} s. The call may still have had its effect.`
    return toolError('tool_timeout', message)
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

async function execute(
  tool: Tool,
  raw: unknown,
  call: ToolCall,
  maxChars: number,
): Promise<ToolResult> {
  const checked = await checkInput(tool, raw)
  if ('errorCode' in checked) return checked
  call.abortSignal.throwIfAborted()
  if (!tool.execute) throw new Error('It has just been redefined as a client tool.')
  const { input } = checked
  const output = await lastValue(await tool.execute(input, call))
  const forModel = await tool.toModelOutput?.({ toolCallId: call.toolCallId, input, output })
  return {
    output: toBoundedJson(output, maxChars),
    ...(forModel !== undefined && { modelOutput: boundModelOutput(forModel, maxChars) }),
  }
}

/** An AI SDK tool may yield preliminary results before its last. */
async function lastValue(result: unknown): Promise<unknown> {
  if (typeof result !== 'object' || result === null || !(Symbol.asyncIterator in result))
    return result
  let last: unknown
  for await (const value of result as AsyncIterable<unknown>) last = value
  return last
}

export function toBoundedJson(value: unknown, maxChars: number): Json {
  const text = typeof value === 'string' ? value : stringify(value)
  if (text.length > maxChars) {
    const kept = cutText(text, maxChars)
    const note = `Result truncated: cut to the first ${kept.length} of ${text.length} characters.`
    return `${kept}\n[${note}]`
  }
  if (typeof value === 'string') return value
  const json = JSON.parse(text) as Json
  return isDeeperThan(json, MAX_STORED_DEPTH) ? text : json
}

const MAX_MEDIA_CHARS = 8_000_000

function boundModelOutput(output: unknown, maxChars: number): JsonObject {
  const hasMedia = (output as JsonObject | null)?.['type'] === 'content'
  const bounded = toBoundedJson(output, hasMedia ? MAX_MEDIA_CHARS : maxChars)
  if (typeof bounded !== 'string') return bounded as JsonObject
  return { type: 'text', value: toBoundedJson(bounded, maxChars + 100) }
}

function stringify(value: unknown): string {
  return (
    JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? String(each) : each)) ?? 'null'
  )
}
