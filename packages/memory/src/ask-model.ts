import { findJson, isJsonObject } from '@runlore/contracts'
import type { JSONSchema7, Models, StoredMessage, Usage } from '@runlore/models'
import { DeliveryError, Parked } from '@runlore/outbox'

export interface Question<T> {
  models: string[]
  instructions: string
  /** Sent as JSON, which keeps users' words apart from ours. */
  document: object
  schema: { name: string; schema: JSONSchema7 }
  /** Undefined if the reply is not of the right shape. */
  read: (reply: unknown) => T | undefined
  /** Whether the caller can ask for less at a time. If so, TooMuch is thrown where that helps. */
  canSplit?: boolean
  signal: AbortSignal
}

export interface Answer<T> {
  value: T
  model: string
  usage: Usage
}

/** The document does not fit the model's window, or the answer its limit. */
export class TooMuch extends Error {}

const MAX_TRIES = 3
/** Doubled after each answer that is cut off, as when a model spends it all on reasoning. */
const OUTPUT_TOKENS = 4096
/** A provider that never answers must not keep the slot. The models share this time. */
const IDLE_SECONDS = 300

/** Asks the memory model for JSON. Throws a failure that the outbox knows how to retry. */
export async function askModel<T>(models: Models, question: Question<T>): Promise<Answer<T>> {
  let usage = NO_USAGE
  let instructions = question.instructions
  let maxOutputTokens = OUTPUT_TOKENS
  let cause = ''
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const prompt: StoredMessage[] = [
      { role: 'system', content: instructions },
      { role: 'user', content: [{ type: 'text', text: JSON.stringify(question.document) }] },
    ]
    const outcome = await models.call({
      models: question.models,
      owner: 'Memory',
      prompt,
      json: question.schema,
      maxOutputTokens,
      stream: false,
      idleSeconds: IDLE_SECONDS / question.models.length,
      signal: question.signal,
    })
    const isCutOff = (outcome.ok ? outcome : outcome.failure).finishReason === 'length'
    if (outcome.ok) {
      usage = addUsage(usage, outcome.usage)
      // What can be found in half an answer is not all of it.
      const reply = isCutOff && question.canSplit ? undefined : findJson(outcome.text)
      const value = copiesExample(reply, question.instructions) ? undefined : question.read(reply)
      if (value !== undefined) return { value, model: outcome.model, usage }
    }
    const failure = outcome.ok ? undefined : outcome.failure
    if (failure?.code === 'in_line') throw new Parked()
    if (question.canSplit && (isCutOff || failure?.contextTooLong)) throw new TooMuch()
    if (failure && !failure.badReply) {
      const { message, retryable, retryAfterMs } = failure
      throw new DeliveryError(message, { permanent: !retryable, retryAfterMs })
    }
    cause = isCutOff
      ? ` The last was cut off at ${maxOutputTokens} tokens.`
      : ` ${failure?.message ?? ''}`
    if (isCutOff) maxOutputTokens *= 2
    instructions = `${question.instructions}\n\nYour last reply could not be read. Reply with the JSON object alone, filled in from the document.`
  }
  throw new DeliveryError(
    `The memory model did not answer with "${question.schema.name}" JSON in ${MAX_TRIES} tries.${cause.trimEnd()}`,
    { permanent: true },
  )
}

const NO_USAGE: Usage = {
  inputTokens: 0,
  cachedInputTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
}

export function addUsage(a: Usage, b: Usage): Usage {
  const kinds = Object.keys(NO_USAGE) as (keyof Usage)[]
  return {
    ...a,
    ...Object.fromEntries(kinds.map((kind) => [kind, (a[kind] ?? 0) + (b[kind] ?? 0)])),
  }
}

/** Small models hand back the instructions' example: `"summary": "At most five sentences"`. */
function copiesExample(reply: unknown, instructions: string): boolean {
  if (!isJsonObject(reply)) return false
  return Object.entries(reply).some(
    ([name, value]) =>
      typeof value === 'string' &&
      instructions.toLowerCase().includes(`"${name}": "${value.replace(/\.$/, '')}"`.toLowerCase()),
  )
}
