export type Turns = <T>(key: string, work: () => Promise<T>) => Promise<T>

/** Work under one key goes in turn. It only spares this process from doing the same thing twice. */
export function createTurns(): Turns {
  const last = new Map<string, Promise<unknown>>()
  return async (key, work) => {
    const result = last.get(key)?.then(work, work) ?? work()
    last.set(key, result)
    try {
      return await result
    } finally {
      if (last.get(key) === result) last.delete(key)
    }
  }
}
