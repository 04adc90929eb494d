// A space of 100,000 passages, loaded through the API and searched.
import type { Space } from '@runlore/contracts'
import { type Api, medianOfRounds, quantile, repeat, timed, until } from './load.ts'
import { heading, report, withRig } from './rig.ts'
import { words } from './search.ts'

const STAGES = 4
const DOCUMENTS_A_STAGE = 250
const PASSAGES_A_DOCUMENT = 100
const SPACE = '/v1/spaces/large'

export async function main(): Promise<void> {
  heading('A space of 100,000 passages')
  await withRig(async (rig) => {
    const { api } = await rig.runlore('start', { RUNLORE_EMBEDDING_MODEL: 'bench:words' })
    const seconds: number[] = []
    for (let stage = 0; stage < STAGES; stage++)
      seconds.push((await timed(() => load(api, stage))) / 1000)
    const growth = (seconds.at(-1) ?? 0) / (seconds[0] ?? 1)
    report(
      'Each quarter, until embedded',
      `${seconds.map((each) => each.toFixed(0)).join(', ')} s`,
      {
        text: 'the last in 1.5 times the time of the first',
        met: growth < 1.5,
      },
    )
    await rig.sql`vacuum analyze`
    await rig.sql`checkpoint`

    const filters = { all: {}, 'half by metadata': { half: 0 }, '1% by metadata': { percent: 7 } }
    for (const [name, metadata] of Object.entries(filters)) {
      const p99 = await medianOfRounds(async () => {
        const times: number[] = []
        while (times.length < 200) {
          times.push(
            await timed(() => api.call('POST', `${SPACE}/search`, { query: words(6), metadata })),
          )
        }
        return quantile(times, 0.99)
      })
      report(`Search of ${name}, p99`, `${p99.toFixed(1)} ms`, { text: '100 ms', met: p99 < 100 })
    }
  })
}

async function load(api: Api, stage: number): Promise<void> {
  await repeat(DOCUMENTS_A_STAGE, 2, (index) => {
    const number = stage * DOCUMENTS_A_STAGE + index
    const sections = Array.from(
      { length: PASSAGES_A_DOCUMENT },
      () => `# ${words(3)}\n\n${words(60)}`,
    )
    return api.call('PUT', `${SPACE}/documents/${number}.md`, {
      text: sections.join('\n\n'),
      metadata: { half: number % 2, percent: number % 100 },
    })
  })
  await until(async () => (await api.call<Space>('GET', SPACE)).awaitingEmbedding === 0, 500)
}
