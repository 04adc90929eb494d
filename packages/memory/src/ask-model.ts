import { findJson, isJsonObject } from '@runlore/contracts'
import type { JSONSchema7, Models, StoredMessage, Usage } from '@runlore/models'
import { DeliveryError } from '@runlore/outbox'

export interface Question<T> {
  models: string[]
  instructions: string
  /** Sent as JSON, which keeps users' words apart from ours. */
  document: object
  schema: { name: string; schema: JSONSchema7 }
  /** Undefined if the reply is not of the right shape. */
  read: (reply: unknown) => T | undefined
  signal: AbortSignal
}

export interface Answer<T> {
  value: T
  model: string
  usage: Usage
}

const MAX_TRIES = 3
/** A provider that never answers must not keep the slot. */
const CALL_TIMEOUT_MS = 300_000

/** Asks the memory model for JSON. Throws a failure that the outbox knows how to retry. */
export async function askModel<T>(models: Models, question: Question<T>): Promise<Answer<T>> {
  const usage: Usage = { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0, reasoningTokens: 0 }
  let instructions = question.instructions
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
      maxOutputTokens: 4096,
      stream: false,
      signal: AbortSignal.any([question.signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]),
    })
    if (!outcome.ok) {
      const { message, retryable, retryAfterMs } = outcome.failure
      throw new DeliveryError(message, { permanent: !retryable, retryAfterMs })
    }
    for (const kind of Object.keys(usage) as (keyof Usage)[])
      usage[kind] = (usage[kind] ?? 0) + (outcome.usage[kind] ?? 0)
    const reply = findJson(outcome.text)
    const value = copiesExample(reply, question.instructions) ? undefined : question.read(reply)
    if (value !== undefined) return { value, model: outcome.model, usage }
    instructions = `${question.instructions}\n\nYour last reply could not be read. Reply with the JSON object alone, filled in from the document.`
  }
  throw new DeliveryError(
    `The memory model did not answer with "${question.schema.name}" JSON in ${MAX_TRIES} tries.`,
    { permanent: true },
  )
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
