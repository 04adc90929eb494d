import { abortable } from './abortable.ts'
import { callFailed, coolingDown, notConfigured, type ModelFailure } from './failure.ts'
import { coolDownAfter, FREE_PASS, type Gate } from './gate.ts'
import { readProviderError } from './provider-error.ts'
import type { Redactor } from './redact.ts'
import type { Registry } from './registry.ts'

export interface EmbedRequest {
  model: string
  texts: string[]
  signal?: AbortSignal
  gate?: Gate
}

export type EmbedOutcome =
  | { ok: true; vectors: number[][]; tokens: number | null }
  | { ok: false; failure: ModelFailure }

type EmbeddingModel = Awaited<ReturnType<Registry['embeddingModel']>>

const OWNER = 'Embedding'

export function embedTexts(
  request: EmbedRequest,
  { registry, redact }: { registry: Registry; redact: Redactor },
): Promise<EmbedOutcome> {
  const { model: id, signal } = request
  return abortable(signal, async () => {
    const obstacle = registry.obstacle(id)
    if (obstacle) return { ok: false, failure: notConfigured(OWNER, id, obstacle) }
    let model: EmbeddingModel | undefined
    try {
      model = await registry.embeddingModel(id)
      return await embedInBatches(model, request)
    } catch (thrown) {
      const error = readProviderError(thrown)
      const failure =
        model || error.retryable
          ? callFailed(OWNER, id, error, redact)
          : notConfigured(OWNER, id, redact(error.text))
      return { ok: false, failure }
    }
  })
}

async function embedInBatches(
  model: EmbeddingModel,
  { model: id, texts, signal, gate }: EmbedRequest,
): Promise<EmbedOutcome> {
  const size = Math.max(1, (await model.maxEmbeddingsPerCall) ?? texts.length)
  const vectors: number[][] = []
  let tokens: number | null = 0
  for (let start = 0; start < texts.length; start += size) {
    signal?.throwIfAborted()
    const values = texts.slice(start, start + size)
    const entry = (await gate?.enter(id, false)) ?? FREE_PASS
    if (entry.kind !== 'pass') {
      return { ok: false, failure: coolingDown(OWNER, id, entry.kind === 'cooling' ? entry.ms : 0) }
    }
    const embedding = async () => model.doEmbed({ values, abortSignal: signal })
    const { embeddings, usage } = await embedding().catch((error: unknown) => {
      entry.leave({ coolDown: coolDownAfter(readProviderError(error)) })
      throw error
    })
    entry.leave({ usage: { inputTokens: usage?.tokens } })
    if (embeddings.length !== values.length) {
      throw new Error(`it returned ${embeddings.length} vectors for ${values.length} texts`)
    }
    vectors.push(...embeddings)
    tokens =
      tokens !== null && usage && Number.isFinite(usage.tokens) ? tokens + usage.tokens : null
  }
  const dimensions = vectors[0]?.length
  const isSound = (vector: number[]): boolean =>
    vector.length > 0 && vector.length === dimensions && vector.every(Number.isFinite)
  if (!vectors.every(isSound)) throw new Error('its vectors are not numbers of one dimension')
  return { ok: true, vectors, tokens }
}
