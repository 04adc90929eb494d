import { parentPort } from 'node:worker_threads'
import { toPassages } from './passages.ts'
import type { ThreadReply } from './read-document.ts'
import { readOutline } from './read-outline.ts'
import { type Source, Unreadable } from './reading.ts'

async function answer(source: Source): Promise<ThreadReply> {
  try {
    const { title, blocks } = await readOutline(source)
    return { reading: { title, passages: toPassages(blocks) } }
  } catch (error) {
    if (error instanceof Unreadable) return { unreadable: error.message }
    if (error instanceof RangeError) return { unreadable: 'It is nested too deeply.' }
    throw error
  }
}

parentPort?.on('message', (source: Source) => {
  void answer(source).then((reply) => parentPort?.postMessage(reply))
})
