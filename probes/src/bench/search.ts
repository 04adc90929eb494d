// Memory search over 200,000 items of 768 dimensions, loaded through the API.
import type { MemoryStatus } from '@runlore/contracts'
import type { Sql } from 'postgres'
import { type Api, medianOfRounds, quantile, repeat, timed, until } from './load.ts'
import { embed, randomFrom } from './models.ts'
import { heading, report, withRig } from './rig.ts'

const USERS = {
  large: 100_000,
  medium: 10_000,
  ...Object.fromEntries(Array.from({ length: 18 }, (_, each) => [`other-${each}`, 5000])),
}
const SESSION_LENGTH = 500
const QUERIES = 200

const random = randomFrom(1)
/** Numbered words, a few common and most rare, as in any language. */
export const words = (count: number): string =>
  Array.from({ length: count }, () => `w${Math.floor(20_000 ** random())}`).join(' ')

export async function main(): Promise<void> {
  heading('Memory search')
  await withRig(async (rig) => {
    const { api } = await rig.runlore('start', { RUNLORE_EMBEDDING_MODEL: 'bench:words' })
    const ms = await timed(() => load(api))
    report('Loading, indexing and embedding', `${(200_000_000 / ms).toFixed(0)} items a second`)
    await rig.sql`vacuum analyze`
    await rig.sql`checkpoint`

    for (const userId of ['medium', 'large'] as const) {
      const size = USERS[userId].toLocaleString('en')
      const p99 = await medianOfRounds(() => searchP99(api, userId))
      report(`${size} items, p99`, `${p99.toFixed(1)} ms`, { text: '100 ms', met: p99 < 100 })
      const share = await shareOfExact(rig.sql, userId)
      report(`${size} items, of the exact top 10`, `${(share * 100).toFixed(1)}%`, {
        text: '95%',
        met: share >= 0.95,
      })
    }
  })
}

async function load(api: Api): Promise<void> {
  await Promise.all(
    Object.entries(USERS).map(async ([userId, items]) => {
      await repeat(items / SESSION_LENGTH, 1, (session) => {
        const messages = Array.from({ length: SESSION_LENGTH }, (_, turn) => ({
          role: turn % 2 ? 'assistant' : 'user',
          content: words(12),
        }))
        return api.call('POST', `/v1/users/${userId}/sessions/s${session}/messages`, {
          messages,
          memory: 'index',
        })
      })
    }),
  )
  for (const userId of Object.keys(USERS)) {
    await until(
      async () =>
        (await api.call<MemoryStatus>('GET', `/v1/users/${userId}/memories/status`))
          .awaitingEmbedding === 0,
      2000,
    )
  }
}

/** The embedder is in the server's process, and takes a few microseconds. */
async function searchP99(api: Api, userId: string): Promise<number> {
  const times: number[] = []
  while (times.length < QUERIES) {
    times.push(
      await timed(() =>
        api.call('POST', `/v1/users/${userId}/memories/search`, { query: words(6) }),
      ),
    )
  }
  return quantile(times, 0.99)
}

/** Of the vector channel alone, since the API returns it only fused with the others. */
async function shareOfExact(sql: Sql, userId: string): Promise<number> {
  const trials = 50
  let found = 0
  for (let trial = 0; trial < trials; trial++) {
    const vector = JSON.stringify(embed(words(6)))
    const shared = await sql`
      with space as (
        select v.id, l2_normalize(${vector}::text::vector)::halfvec as query
        from runlore.vector_spaces v join runlore.streams s on s.id = v.stream_id where s.user_name = ${userId}
      )
      select ord from space, runlore.match_vector(space.id, space.query, '{}', 10)
      intersect
      (select ord from space join runlore.vectors on space_id = space.id order by embedding <#> query limit 10)`
    found += shared.length
  }
  return found / (10 * trials)
}
