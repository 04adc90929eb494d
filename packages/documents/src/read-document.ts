import { once } from 'node:events'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { createSlots, Problem } from '@runlore/contracts'
import type { Reading, Source } from './reading.ts'

const MAX_SECONDS = 120
const MAX_MB = 512
const WATCH_MS = 250
const IDLE_MS = 30_000

export type ThreadReply = { reading: Reading } | { unreadable: string }

/** Two, so that a long PDF does not hold up every other document. */
const inSlot = createSlots(2)
const idle = new Map<Worker, NodeJS.Timeout>()

/** In a thread, because a parser can neither be interrupted nor kept to its share of the memory. */
export function readDocument(source: Source, signal: AbortSignal): Promise<Reading> {
  return inSlot(signal, async () => {
    const thread = takeThread()
    const reply = await ask(thread, source, signal).catch(async (error: unknown) => {
      await thread.terminate()
      throw error
    })
    keepThread(thread)
    if ('unreadable' in reply) throw refusal(reply.unreadable)
    return reply.reading
  })
}

async function ask(thread: Worker, source: Source, signal: AbortSignal): Promise<ThreadReply> {
  const tooLarge = refusal(`Reading it takes more than the limit of ${MAX_MB} MB. Split it.`)
  const tooLong = refusal(`Reading it takes more than the limit of ${MAX_SECONDS} s. Split it.`)
  const limits = new AbortController()
  const deadline = Date.now() + MAX_SECONDS * 1000
  // What a PDF unpacks is outside the heap, where the thread's own limit does not count it.
  async function watch(): Promise<void> {
    if (Date.now() > deadline) limits.abort(tooLong)
    const { external_memory: bytes } = await thread.getHeapStatistics()
    if (bytes > MAX_MB * 2 ** 20) limits.abort(tooLarge)
  }
  const timer = setInterval(() => void watch().catch(() => {}), WATCH_MS)
  try {
    thread.postMessage(source)
    const [reply] = await once(thread, 'message', {
      signal: AbortSignal.any([signal, limits.signal]),
    })
    return reply as ThreadReply
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY') throw tooLarge
    throw limits.signal.reason ?? error
  } finally {
    clearInterval(timer)
  }
}

function refusal(why: string): Problem {
  return new Problem('invalid_request', `The document cannot be read. ${why}`)
}

function takeThread(): Worker {
  for (const [thread, timer] of idle) {
    clearTimeout(timer)
    idle.delete(thread)
    thread.ref()
    return thread
  }
  const thread = new Worker(
    new URL('./document-thread' + extname(import.meta.url), import.meta.url),
    {
      env: {},
      execArgv: ['--disable-warning=ExperimentalWarning'],
      resourceLimits: { maxOldGenerationSizeMb: MAX_MB },
    },
  )
  // A parser may fail late, when nobody is asking any more.
  return thread.on('error', () => idle.delete(thread))
}

function keepThread(thread: Worker): void {
  thread.unref()
  const retire = (): void => void (idle.delete(thread) && thread.terminate())
  idle.set(thread, setTimeout(retire, IDLE_MS).unref())
}
