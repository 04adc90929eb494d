import { cutText, type Json, type JsonObject, type Limits } from '@runlore/contracts'
import { type Draft, draft, newId } from '@runlore/log'
import type { ToolResult } from '@runlore/tools'
import { resultDraft } from './ending.ts'
import type { Call } from './progress.ts'
import { asText, filesIn, outputOf, outputText, truncationNote } from './prompt/outputs.ts'
import { outputTokens } from './prompt/size.ts'

export type ResultLimits = Pick<Limits, 'toolResultChars' | 'toolResultBytes'>

/**
 * Records a result of any length. Its event has only the start of a long one, since prompts, chats
 * and resumed runs all read that. The whole is kept in a second event, for read_result.
 */
export function resultDrafts(
  call: Call,
  result: ToolResult,
  limits: ResultLimits,
  how: { known?: boolean; ms?: number },
): [completed: Draft<'tool.completed'>, ...kept: Draft[]] {
  const { output, modelOutput } = result
  const own = shorten(asText(output), call, limits)
  const forModel = modelOutput && shortenModelOutput(modelOutput, call, limits)
  const shown = { output: own?.start ?? output, modelOutput: forModel?.start ?? modelOutput }
  const completed = resultDraft(call, { ...result, ...shown }, how)
  completed.data.tokens = outputTokens(outputOf(completed))
  if (!own && !forModel) return [completed]

  const kept = newId()
  Object.assign(completed.data, { kept, cut: (modelOutput ? forModel : own) && true })
  const data = { step: call.step, index: call.index, sources: [completed.id] }
  const whole = { output: own?.whole, modelOutput: forModel?.whole }
  return [completed, draft('tool.result_kept', data, whole, { id: kept })]
}

interface Shortened<T extends Json> {
  start: T
  whole: string
}

/** Undefined if the text is within the limits. */
function shorten(text: string, call: Call, limits: ResultLimits): Shortened<string> | undefined {
  const stored = withinBytes(text, limits.toolResultBytes)
  const start = cutText(stored, limits.toolResultChars)
  if (start.length === text.length) return undefined
  const lost =
    `\n[The other ${text.length - stored.length} characters were not kept: ` +
    'the result is larger than limits.toolResultBytes.]'
  return {
    start: `${start}\n${truncationNote(call.id, start.length, text.length)}`,
    whole: stored.length < text.length ? stored + lost : text,
  }
}

function shortenModelOutput(
  output: JsonObject,
  call: Call,
  limits: ResultLimits,
): Shortened<JsonObject> | undefined {
  const files = filesIn(output)
  const filesFit = Buffer.byteLength(JSON.stringify(files)) <= limits.toolResultBytes
  const note = "[The result's files were left out: they are larger than limits.toolResultBytes.]\n"
  const text = (filesFit ? '' : note) + outputText(output)
  const shortened = shorten(text, call, limits)
  if (!shortened && filesFit) return undefined
  const { start, whole } = shortened ?? { start: text, whole: text }
  if (files.length === 0 || !filesFit) return { start: { type: 'text', value: start }, whole }
  return { start: { type: 'content', value: [{ type: 'text', text: start }, ...files] }, whole }
}

function withinBytes(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read)
}
