import { cutText } from '@runlore/contracts'
import { eventColumns, perLog } from '@runlore/log'
import type { EmbedOutcome, ModelFailure } from '@runlore/models'
import pgvector from 'pgvector'
import type { MemoryServices } from '../services.ts'
import { createTurns } from '../turns.ts'
import { authorOf, type ItemEvent, itemText } from './item-text.ts'

const BATCH = 64
/** About what small embedding models read. A longer text is found by its beginning. */
export const MAX_EMBEDDED_CHARS = 2000
const CALL_TIMEOUT_MS = 120_000

export interface EmbedJob {
  /** Of the user or the space. */
  streamId: string
  model: string
  signal?: AbortSignal | undefined
}

export type BatchOutcome = { embedded: number; more: boolean } | { failure: ModelFailure }

interface Progress {
  /** These two are null until the first vectors are stored. */
  id: number | null
  dimensions: number | null
  after: number
  lastOrd: number
}

const turns = perLog(createTurns)

/** Embeds the next items of a user or a space that have no vector under this model. */
export function embedBatch(services: MemoryServices, job: EmbedJob): Promise<BatchOutcome> {
  return turns(services.log)(`${job.streamId} ${job.model}`, () => embedNext(services, job))
}

async function embedNext(services: MemoryServices, job: EmbedJob): Promise<BatchOutcome> {
  const { sql } = services.log
  const { streamId, model } = job
  const [space] = await sql<Progress[]>`
    select v.id, coalesce(v.embedded_to, 0) as after, v.dimensions, u.last_ord
    from runlore.memory_users u
    join runlore.streams s on s.id = u.stream_id and not s.erased
    left join runlore.vector_spaces v on v.stream_id = u.stream_id and v.model = ${model}
    where u.stream_id = ${streamId}`
  if (!space || space.after >= space.lastOrd) return { embedded: 0, more: false }

  const upTo = Math.min(space.after + BATCH, space.lastOrd)
  const items = await sql<(ItemEvent & { ord: number })[]>`
    select i.ord, item.* from runlore.memory_items i
    cross join lateral (
      select ${eventColumns(sql)}
      from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
      where e.id = i.event_id and not e.erased limit 1
    ) item
    where i.stream_id = ${streamId} and i.ord > ${space.after} and i.ord <= ${upTo}
      and not exists (select from runlore.vectors where space_id = ${space.id} and ord = i.ord)
    order by i.ord`
  const result =
    items.length === 0 && space.dimensions !== null
      ? { vectors: [], dimensions: space.dimensions }
      : await embedAll(services, job, items.map(embeddedText))
  if ('failure' in result) return result

  const stored = items.flatMap(({ ord }, index) => {
    const vector = result.vectors[index]
    return vector ? [{ ord, vector: pgvector.toSql(vector) as string }] : []
  })
  await sql`
    select runlore.store_vectors(
      ${streamId}, ${model}, ${result.dimensions}, ${space.after}, ${upTo},
      ${stored.map(({ ord }) => ord)}::integer[], ${stored.map(({ vector }) => vector)}::text[]
    )`
  return { embedded: stored.length, more: true }
}

function embeddedText(item: ItemEvent): string {
  const author = authorOf(item)
  return cutText((author ? `${author}: ` : '') + itemText(item), MAX_EMBEDDED_CHARS)
}

type Vectors = { vectors: (number[] | undefined)[]; dimensions: number } | { failure: ModelFailure }

/** A text that the model refuses goes without a vector, and does not hold up those behind it. */
async function embedAll(
  services: MemoryServices,
  job: EmbedJob,
  texts: string[],
): Promise<Vectors> {
  const all = texts.length > 0 ? await embed(services, job, texts) : undefined
  if (all?.ok) return { vectors: all.vectors, dimensions: all.vectors[0]?.length ?? 0 }
  if (all?.failure.retryable) return all

  const dimensions = await askDimensions(services, job)
  if (typeof dimensions !== 'number') return { failure: dimensions }
  const vectors: (number[] | undefined)[] = []
  for (const text of texts) {
    const one = await embed(services, job, [text])
    if (!one.ok && one.failure.retryable) return one
    vectors.push(one.ok ? one.vectors[0] : undefined)
  }
  return { vectors, dimensions }
}

/** Also shows whether the model works at all. */
export async function askDimensions(
  services: MemoryServices,
  job: Omit<EmbedJob, 'streamId'>,
): Promise<number | ModelFailure> {
  const outcome = await embed(services, job, ['hello'])
  return outcome.ok ? (outcome.vectors[0]?.length ?? 0) : outcome.failure
}

async function embed(
  { models }: MemoryServices,
  { model, signal }: Omit<EmbedJob, 'streamId'>,
  texts: string[],
): Promise<EmbedOutcome> {
  const timeout = AbortSignal.timeout(CALL_TIMEOUT_MS)
  try {
    return await models.embed({
      model,
      texts,
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
  } catch {
    signal?.throwIfAborted()
    const message = `The embedding model "${model}" did not answer in time.`
    return { ok: false, failure: { code: 'model_failed', message, retryable: true } }
  }
}
