// How well passages of Runlore's own docs are found, beside plain BM25 on the same passages.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Passages, Space } from '@runlore/contracts'
import { createBm25 } from '../recall/bm25.ts'
import { until } from './load.ts'
import { heading, report, withRig } from './rig.ts'

const DOCS = join(import.meta.dirname, '../../../docs')
const SPACE = '/v1/spaces/docs'

/** A line has a question, and words that a passage has if it answers that. They are model-labelled. */
const QUESTIONS = readFileSync(join(import.meta.dirname, 'own-docs.txt'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' => ') as [question: string, words: string])

export async function main([model]: string[]): Promise<void> {
  heading(`The docs, with ${model ?? 'no model'}`)
  await withRig(async (rig) => {
    const { api } = await rig.runlore(
      'start',
      model ? { ...forModelHub(), RUNLORE_EMBEDDING_MODEL: model } : {},
    )
    for (const name of globSync('**/*.md', { cwd: DOCS })) {
      const text = readFileSync(join(DOCS, name), 'utf8')
      await api.call('PUT', `${SPACE}/documents/${encodeURIComponent(name)}`, { text })
    }
    await until(async () => (await api.call<Space>('GET', SPACE)).awaitingEmbedding === 0, 500)
    const passages = await rig.sql<{ id: string; text: string }[]>`
      select id, concat_ws(' ', content->>'heading', content->>'text') as text
      from runlore.readable_events where type = 'passage.stored'`
    const bm25 = createBm25(passages)

    const places: Record<string, number[]> = { Runlore: [], 'Plain BM25': [] }
    for (const [query, words] of QUESTIONS) {
      const answers = passages.filter(({ text }) => text.includes(words)).map(({ id }) => id)
      if (answers.length === 0) throw new Error(`No passage of the docs has "${words}" any more.`)
      const placeIn = (ids: string[]): number =>
        ids.slice(0, 10).findIndex((id) => answers.includes(id)) + 1 || Infinity
      const { data } = await api.call<Passages>('POST', `${SPACE}/search`, { query })
      places['Runlore']?.push(placeIn(data.map(({ id }) => id)))
      places['Plain BM25']?.push(placeIn(bm25(query)))
    }
    report('Passages and questions', `${passages.length} and ${QUESTIONS.length}`)
    for (const [name, found] of Object.entries(places)) {
      const within = [1, 3, 10].map((cut) => found.filter((place) => place <= cut).length)
      const rank = found.reduce((sum, place) => sum + 1 / place, 0) / found.length
      report(`${name}: first, in 3, in 10; MRR`, `${within.join(', ')}; ${rank.toFixed(3)}`)
    }
  })
}

/** A model may need a key, or a proxy to be downloaded through. The rig has a database of its own. */
function forModelHub(): Record<string, string> {
  const { DATABASE_URL: _url, PORT: _port, RUNLORE_API_KEY: _key, ...env } = process.env
  return env as Record<string, string>
}
