// The config of every Runlore process that a benchmark starts.
import type { WorkflowRun } from '@runlore/contracts'
import { embeddingModel, languageModel, page, REQUESTS_PER_MINUTE, weather } from './models.ts'

const bare = { stream: false, memory: false }
const quotas = { 'compatible:limited': { requestsPerMinute: REQUESTS_PER_MINUTE } }

export default {
  providers: { bench: { languageModel, embeddingModel } },
  models: process.env['RUNLORE_COMPATIBLE_URL'] ? quotas : {},
  retention: JSON.parse(process.env['BENCH_RETENTION'] ?? '{}') as object,
  tools: { weather, page },
  workflows: {
    steps: {
      async run(input: string, run: WorkflowRun): Promise<string> {
        let text = input
        for (const name of ['a', 'b', 'c']) text = await run.step(name, async () => text + name)
        return text
      },
    },
    echo: { run: (input: unknown): unknown => input },
    fan: {
      async run(length: number, run: WorkflowRun): Promise<number> {
        const children = Array.from({ length }, () => ({ agent: 'chat', input: 'Hi' }))
        return (await run.map('all', children, { concurrency: 100 })).length
      },
    },
    sleeper: {
      run: (_: unknown, run: WorkflowRun): Promise<void> => run.sleep('day', { seconds: 86_400 }),
    },
    waiter: { run: (_: unknown, run: WorkflowRun): Promise<unknown> => run.waitFor('go') },
  },
  agents: {
    turn: { ...bare, model: 'bench:instant', tools: ['weather'] },
    chat: { ...bare, model: 'bench:instant' },
    slow: { ...bare, model: 'bench:slow' },
    limited: { ...bare, model: 'compatible:limited' },
    remote: { ...bare, model: 'compatible:chat' },
    whole: { model: 'compatible:chat', tools: ['weather'] },
    long: { model: 'compatible:chat', tools: ['page'], maxSteps: 1000, memory: false },
  },
}
