import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { type Corpus, readCorpus } from '../../packages/memory/src/recall/corpus.ts'
import { nearestKept } from '../../packages/memory/src/recall/sketches.ts'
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

test('leaving far sketches out of the sort changes no result, however few are near', async () => {
  const { sql } = await startWorld({}, { worker: false })
  await sql`
    insert into runlore.vector_spaces (stream_id, model, dimensions, embedded_to)
    values (gen_random_uuid(), 'model', 128, 20000)`
  // The first 32 bits are 0, so most sketches are near a query of zeros and none is near ones.
  await sql`
    insert into runlore.vector_sketches
    select id, n, ('x00000000' || left(md5(n::text), 24))::bit(128)
    from runlore.vector_spaces, generate_series(1, 20000) n`

  for (const bits of ['0'.repeat(128), '1'.repeat(128)]) {
    const distances = sql`select bits <~> ${bits}::text::varbit as far from runlore.vector_sketches`
    const found = await sql`
      ${distances} where ord in (
        select unnest(runlore.nearest_sketches(space, ${bits}::text::varbit, null))
        from runlore.vector_spaces space
      ) order by 1`
    expect(found).toEqual(await sql`${distances} order by 1 limit 1600`)
  }
})

test('sketches that a process keeps give what the scan gives, while items come and go', async () => {
  const world = await startWorld({}, { worker: false })
  const { sql, log } = world
  const messages = [{ role: 'user', content: 'first' }]
  await world.post('/v1/users/ann/sessions/s/messages', { messages, memory: 'index' })
  const read = async () => (await readCorpus(log, { app: 'default', userId: 'ann' })) as Corpus
  const { streamId } = await read()
  // Not a whole number of bytes. Every other item is an episode, and has a label.
  const vector = (item: number) => vectorOf(item).slice(0, 91)
  async function add(after: number, upTo: number) {
    const ords = Array.from({ length: upTo - after }, (_, index) => after + index + 1)
    await sql`
      insert into runlore.memory_items (event_id, stream_id, ord, kind, at, author_terms, length, terms, counts)
      select gen_random_uuid(), ${streamId}, n, (array['episode', 'message'])[n % 2 + 1], now(), '{}', 0, '{}', '{}'
      from unnest(${ords}::integer[]) n where n > 1`
    await sql`
      insert into runlore.postings select runlore.term_id(${streamId}, 'even'), n, 1, 1
      from unnest(${ords}::integer[]) n where n % 2 = 0`
    await sql`update runlore.memory_users set items = items + ${upTo} - last_ord, last_ord = ${upTo}`
    await sql`
      select runlore.store_vectors(${streamId}, 'model', 91, ${after}, ${upTo}, ${ords}::integer[],
        ${ords.map((ord) => JSON.stringify(vector(ord)))}::text[])`
  }
  async function expectSame(item: number) {
    const corpus = await read()
    const space = corpus.spaces[0]!
    const sketched = await waitFor(() =>
      nearestKept(log, corpus, space, { vector: vector(item), count: 6400 }),
    )
    const match = (scope: object) => sql`
      select ord from runlore.match_vector(
        ${space.id}, ${JSON.stringify(vector(item))}::text::halfvec, ${JSON.stringify(scope)}::text::jsonb, 10)`
    // Which of several equally far sketches make the cut is chance, so their distances are compared.
    const distances = sql`
      select bits <~> binary_quantize(${JSON.stringify(vector(item))}::text::vector - centre) as far
      from runlore.vector_sketches, runlore.vector_spaces s`
    for (const [scope, every] of [
      [{}, 1],
      [{ narrow: true, kinds: ['episode'] }, 2],
      [{ labels: ['even'] }, 2],
    ] as const) {
      const kept = await sql`
        ${distances} where ord in (
          select unnest(runlore.sketched_items(space, ${JSON.stringify({ ...scope, sketched })}::text::jsonb))
          from runlore.vector_spaces space
        ) order by 1 limit 1600`
      expect(kept).toEqual(await sql`${distances} where ord % ${every} = 0 order by 1 limit 1600`)
    }
    return (await match({ sketched })).map(({ ord }) => ord)
  }

  await add(0, 16_000)
  expect((await expectSame(17))[0]).toBe(17)
  await add(16_000, 16_010)
  expect((await expectSame(16_005))[0]).toBe(16_005)
  // First few enough to be made up for, and then so many that all are read again.
  for (const topics of [1, 5]) {
    await sql`delete from runlore.memory_items where ord % ${TOPICS} between 17 and ${16 + topics}`
    expect(await expectSame(17)).not.toContain(17)
  }
}, 180_000)
