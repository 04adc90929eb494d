import {
  cutText,
  type Event,
  isJsonObject,
  type Json,
  type JsonObject,
  textOf,
} from '@runlore/contracts'
import type { StoredPart } from '@runlore/models'

/** A tool's result as a model is sent it. */
export type Output = Extract<StoredPart, { type: 'tool-result' }>['output']

export function outputOf(
  result: Pick<Event<'tool.completed'>, 'data' | 'content'> | undefined,
): Output {
  if (!result?.content) return { type: 'error-text', value: 'This result is no longer available.' }
  const { output, modelOutput } = result.content
  if (result.data.errorCode) return { type: 'error-json', value: output }
  if (modelOutput) return modelOutput as unknown as Output
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: output }
}

export function asText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** All of it that is not a file. */
export function outputText(output: Output | JsonObject): string {
  const { type, value = output } = output as JsonObject
  return type === 'content' ? textOf(value) : asText(value as Json)
}

export function filesIn(output: Output | JsonObject): JsonObject[] {
  const { type, value } = output as JsonObject
  if (type !== 'content' || !Array.isArray(value)) return []
  return value.filter(isJsonObject).filter((item) => item['type'] !== 'text')
}

export function truncationNote(toolCallId: string, shown: number, length: number): string {
  return (
    `[Result truncated: cut to the first ${shown} of ${length} characters. ` +
    `read_result has the rest: ${JSON.stringify({ toolCallId, offset: shown })}]`
  )
}

/** Without its files, and with at most this much of its text. An error stays an error. */
export function cutOutput(output: Output, toolCallId: string, chars: number): Output {
  const text = outputText(output)
  const files = filesIn(output).length
  if (text.length <= chars && files === 0) return output
  const start = cutText(text, chars)
  const what = files > 0 ? `its ${files === 1 ? 'file' : `${files} files`} too` : 'all of it'
  const note = `[Result shortened. read_result has ${what}: ${JSON.stringify({ toolCallId })}]`
  return {
    type: output.type.startsWith('error') ? 'error-text' : 'text',
    value: `${start}\n${note}`,
  }
}
