import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'

const ITEMS = 6400
const DIMENSIONS = 96
const TOPICS = 40

/** Like a real model's: of length 1, all leaning one way, and each near the others of its topic. */
function vectorOf(item: number): number[] {
  const [topic, own] = [noise(-1 - (item % TOPICS)), noise(item + 1)]
  const vector = topic.map((value, index) => 1 + value + own[index]!)
  const length = Math.hypot(...vector)
  return vector.map((value) => value / length)
}

function noise(seed: number): number[] {
  return Array.from({ length: DIMENSIONS }, (_, index) => {
    const wave = Math.sin(seed * 127.1 + index * 311.7) * 43_758.5453
    return wave - Math.floor(wave) - 0.5
  })
}

test('a space that is searched by sketches gives what exact search gives', async () => {
  const world = await startWorld({}, { worker: false })
  const { sql } = world
  await world.post('/v1/users/ann/sessions/s/messages', {
    messages: [{ role: 'user', content: 'first' }],
    memory: 'index',
  })
  await world.post('/v1/users/ann/memories/search', { query: 'first' })
  // Copies of that item, since indexing so many would only make the test slow.
  const [copy] = await sql<{ streamId: string }[]>`
    insert into runlore.memory_items (
      event_id, stream_id, ord, kind, at, author_terms, length, terms, counts
    )
    select gen_random_uuid(), stream_id, n, kind, at, '{}', 0, '{}', '{}'
    from runlore.memory_items, generate_series(2, ${ITEMS}::integer) n returning stream_id`

  // The last batch comes after the sketches are first taken.
  for (const [after, upTo] of [
    [0, 6000],
    [6000, 6100],
    [6100, ITEMS],
  ] as const) {
    const ords = Array.from({ length: upTo - after }, (_, index) => after + index + 1)
    const vectors = ords.map((ord) => JSON.stringify(vectorOf(ord)))
    await sql`
      select runlore.store_vectors(
        ${copy!.streamId}, 'model', ${DIMENSIONS}, ${after}, ${upTo},
        ${ords}::integer[], ${vectors}::text[])`
  }
  expect(await sql`select count(*)::integer from runlore.vector_sketches`).toEqual([
    { count: ITEMS },
  ])

  for (const scope of [{}, { narrow: true, kinds: ['message'] }]) {
    for (const item of [17, 6050, ITEMS, 9001, 9002]) {
      const query = JSON.stringify(vectorOf(item))
      const exact = await sql`
        select ord from runlore.vectors order by embedding <#> ${query}::text::halfvec limit 10`
      const sketched = await sql`
        select ord from runlore.vector_spaces space, runlore.match_vector(
          space.id, ${query}::text::halfvec, ${JSON.stringify(scope)}::text::jsonb, 10)`
      expect(sketched).toHaveLength(10)
      expect(sketched).toEqual(exact)
    }
  }
}, 180_000)
