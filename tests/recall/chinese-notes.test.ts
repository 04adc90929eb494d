import { CUTS, measureRecall } from '@runlore/probes'
import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { LAYOUTS } from './chinese-notes.ts'

const TOP_3 = CUTS.indexOf(3)

test.for(Object.entries(LAYOUTS))(
  'the top 3 of Chinese notes is no worse than BM25: %s',
  { timeout: 180_000 },
  async ([, conversations]) => {
    const world = await startWorld()
    const { runlore, bm25 } = await measureRecall(world.ok, conversations, 'user-')
    expect(bm25[TOP_3]).toBeGreaterThan(0.8)
    expect(runlore[TOP_3]).toBeGreaterThanOrEqual(bm25[TOP_3]!)
  },
)
