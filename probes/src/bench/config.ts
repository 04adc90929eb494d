// The config of every Runlore process that a benchmark starts.
import { embeddingModel, languageModel, page, REQUESTS_PER_MINUTE, weather } from './models.ts'

const bare = { stream: false, memory: false }

export default {
  providers: { bench: { languageModel, embeddingModel } },
  models: { 'compatible:limited': { requestsPerMinute: REQUESTS_PER_MINUTE } },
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
