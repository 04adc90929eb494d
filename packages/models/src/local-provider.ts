import { homedir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { EmbeddingModelV4 } from '@ai-sdk/provider'
import type { Env } from './built-in-providers.ts'

const PACKAGE = '@huggingface/transformers'

/** Embeddings in this process: `local:Xenova/all-MiniLM-L6-v2`, or `local:` and a folder's path. */
export function createLocalProvider(env: Env): {
  embeddingModel(id: string): Promise<EmbeddingModelV4>
} {
  return {
    async embeddingModel(modelId) {
      const { pipeline } = await import('@huggingface/transformers').catch(() => {
        throw new Error(`it needs ${PACKAGE}; install that beside runlore`)
      })
      const cache = env['RUNLORE_MODEL_CACHE'] || join(homedir(), '.cache', 'runlore', 'models')
      const extract = await pipeline('feature-extraction', modelId, {
        cache_dir: cache,
        dtype: 'fp32',
        // More threads spin while they wait, and take the cores from the rest of the server.
        session_options: { intraOpNumThreads: 1 },
      })
      return {
        specificationVersion: 'v4',
        provider: 'local',
        modelId,
        // Inference blocks the process, so it is done in pieces that leave room for the heartbeat.
        maxEmbeddingsPerCall: 1,
        supportsParallelCalls: false,
        async doEmbed({ values }) {
          await nextTurn()
          const output = await extract(values, { pooling: 'mean', normalize: true })
          return { embeddings: output.tolist() as number[][], warnings: [] }
        },
      }
    },
  }
}
