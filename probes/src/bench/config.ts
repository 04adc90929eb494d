// The config of every Runlore process that a benchmark starts.
import { embeddingModel, languageModel, weather } from './models.ts'

const bare = { stream: false, memory: false }

export default {
  providers: { bench: { languageModel, embeddingModel } },
  tools: { weather },
  agents: {
    turn: { ...bare, model: 'bench:instant', tools: ['weather'] },
    chat: { ...bare, model: 'bench:instant' },
    slow: { ...bare, model: 'bench:slow' },
    whole: { model: 'compatible:chat', tools: ['weather'] },
  },
}
