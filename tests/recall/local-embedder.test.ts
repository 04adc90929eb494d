import { CUTS, measureRecall } from '@runlore/probes'
import { expect, test, type TestContext } from 'vitest'
import { canRead } from '../../packages/memory/src/recall/query-vector.ts'
import { startWorld } from '../support/world.ts'
import { LAYOUTS } from './chinese-notes.ts'

const model = 'local:Xenova/all-MiniLM-L6-v2'
// The first run downloads 90 MB.
const SLOW = { timeout: 300_000 }

async function startWithModel({ skip }: TestContext) {
  const world = await startWorld({}, { env: { RUNLORE_EMBEDDING_MODEL: model } })
  const services = world.runtime.services.memory
  const outcome = await services.models.embed({ model, texts: ['hello'] })
  skip(!outcome.ok && !process.env['CI'], 'The model cannot be downloaded here.')
  expect(outcome).toMatchObject({ ok: true })
  return { ...world, services }
}

test('a message is found by a question that shares no word with it', SLOW, async (context) => {
  const world = await startWithModel(context)
  const notes = ['The invoice is due on Friday', 'We adopted a puppy', 'My laptop keeps crashing']
  const messages = notes.map((content) => ({ role: 'user', content }))
  await world.post('/v1/users/ann/sessions/notes/messages', { messages, memory: 'index' })
  const patiently = { timeout: 120_000, interval: 200 }
  await expect
    .poll(() => world.get('/v1/users/ann/memories/status'), patiently)
    .toMatchObject({ awaitingIndexing: 0, awaitingEmbedding: 0 })

  // A loaded machine may outlast a search's patience, and the next search then has the vector.
  const search = () => world.post('/v1/users/ann/memories/search', { query: 'Do I own a dog?' })
  await expect.poll(search, patiently).toMatchObject({ degraded: [] })
  const [best] = (await search()).data
  expect(best).toMatchObject({ content: 'We adopted a puppy', channels: { terms: 0 } })
  expect(best.channels.vector).toBeGreaterThan(0.1)
})

test('an English-only model does not spoil the top 3 of Chinese notes', SLOW, async (context) => {
  const { ok, services } = await startWithModel(context)
  const { runlore, bm25 } = await measureRecall(ok, LAYOUTS['two authors, some related'], 'user-')
  const top3 = CUTS.indexOf(3)
  expect(runlore[top3]).toBeGreaterThanOrEqual(bm25[top3]!)
  expect(await canRead(services, model, '我的猫叫什么名字？')).toBe(false)
  expect(await canRead(services, model, 'What is my cat called?')).toBe(true)
})
