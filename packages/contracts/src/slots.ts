import { unlessAborted } from './abort.ts'

/** Runs at most `count` pieces of work at once, in the order they came. */
export function createSlots(
  count: number,
): <T>(signal: AbortSignal, work: () => Promise<T>) => Promise<T> {
  const waiting = new Set<() => void>()
  let free = count

  function release(): void {
    const [next] = waiting
    if (next && waiting.delete(next)) next()
    else free++
  }

  return async (signal, work) => {
    const turn = Promise.withResolvers<void>()
    if (free > 0) free--
    else waiting.add(turn.resolve)
    try {
      if (waiting.has(turn.resolve)) await unlessAborted(turn.promise, signal)
      signal.throwIfAborted()
      return await work()
    } finally {
      // One that is still waiting has no slot to give back.
      if (!waiting.delete(turn.resolve)) release()
    }
  }
}
