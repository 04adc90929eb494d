import { randomUUID } from 'node:crypto'
import { type ConfigInput, messageOf } from '@runlore/contracts'
import { ACTING, actingLinks } from './acting.ts'
import { cleanUp } from './clean-up.ts'
import { chainLinks, type Link } from './links.ts'
import { createProbeModels } from './models.ts'
import { type Booted, createSubject } from './subject.ts'

/** Starts the production wiring with this config, for a scratch app of its own. */
export type Boot = (config: ConfigInput) => Promise<Booted>

export interface LinkResult {
  name: string
  status: 'PASS' | 'FAIL'
  detail?: string
}

/**
 * Follows one sentence from a run to a fact and into a later run. Only the models are stand-ins.
 */
export async function probeMemoryChain(
  boot: Boot,
  report: (link: LinkResult) => void,
  patienceSeconds = 15,
): Promise<LinkResult[]> {
  const apiKey = randomUUID()
  const models = createProbeModels()
  const booted = await boot({
    apiKey,
    providers: { probe: models.provider },
    agents: { probe: { model: 'probe:chat', stream: false }, ...ACTING.agents },
    tools: ACTING.tools,
    memory: { model: 'probe:extractor', embeddingModel: 'probe:embedder' },
  })
  const subject = createSubject(booted, { apiKey, models, patienceSeconds })

  const results: LinkResult[] = []
  async function check([name, link]: Link): Promise<void> {
    const result = await link().then(
      (): LinkResult => ({ name, status: 'PASS' }),
      (error: unknown): LinkResult => ({ name, status: 'FAIL', detail: messageOf(error) }),
    )
    results.push(result)
    report(result)
  }

  try {
    const worker = await booted.runlore.startWorker({ concurrency: 2 })
    for (const link of [...chainLinks(subject), ...actingLinks(subject)]) await check(link)
    await worker.stop()
  } finally {
    await check(['nothing is left after clean-up', () => cleanUp(subject)])
    await booted.runlore.close()
  }
  return results
}
