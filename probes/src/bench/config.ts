// The config of every Runlore process that a benchmark starts.
import { embeddingModel, languageModel, page, REQUESTS_PER_MINUTE, weather } from './models.ts'

const bare = { stream: false, memory: false }
const quotas = { 'compatible:limited': { requestsPerMinute: REQUESTS_PER_MINUTE } }

export default {
  providers: { bench: { languageModel, embeddingModel } },
  models: process.env['RUNLORE_COMPATIBLE_URL'] ? quotas : {},
  retention: JSON.parse(process.env['BENCH_RETENTION'] ?? '{}') as object,
  tools: { weather, page },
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
