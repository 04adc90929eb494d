// The config of every Runlore process that a benchmark starts.
import { embeddingModel, languageModel, page, weather } from './models.ts'

const bare = { stream: false, memory: false }

export default {
  providers: { bench: { languageModel, embeddingModel } },
  tools: { weather, page },
  agents: {
    turn: { ...bare, model: 'bench:instant', tools: ['weather'] },
    chat: { ...bare, model: 'bench:instant' },
    slow: { ...bare, model: 'bench:slow' },
    whole: { model: 'compatible:chat', tools: ['weather'] },
    long: { model: 'compatible:chat', tools: ['page'], maxSteps: 1000, memory: false },
  },
}
