interface Waiter<Item, Result> {
  item: Item
  resolve: (result: Result) => void
  reject: (error: unknown) => void
}

export interface BatchOptions<Item> {
  maxItems?: number
  /** A batch is closed once its items weigh this much, so a large one holds up few others. */
  maxWeight?: number
  weigh?: (item: Item) => number
  /** With this many waiting, a second call is made beside the one in flight. */
  secondFrom?: number
  /** So it is once an item has waited this long behind a slow call. */
  secondAfterMs?: number
}

/**
 * Turns a function of a set into a function of one item. Items that arrive while a call is in
 * flight go together in the next. A lone item waits for nothing.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  {
    maxItems = 200,
    maxWeight = Infinity,
    weigh = () => 0,
    secondFrom = Infinity,
    secondAfterMs,
  }: BatchOptions<Item> = {},
): (item: Item) => Promise<Result> {
  const waiting: Waiter<Item, Result>[] = []
  let active = 0
  let scheduled = false
  let patience: NodeJS.Timeout | undefined

  function takeBatch(): Waiter<Item, Result>[] {
    let count = 0
    let weight = 0
    for (const { item } of waiting) {
      weight += weigh(item)
      if (++count === maxItems || weight >= maxWeight) break
    }
    return waiting.splice(0, count)
  }

  async function flush(): Promise<void> {
    const batch = takeBatch()
    scheduled = false
    clearTimeout(patience)
    patience = undefined
    active++
    schedule()
    try {
      const results = await run(batch.map(({ item }) => item))
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result))
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
    active--
    schedule()
  }

  // After the current turn of the event loop, so that those just answered can join the next batch.
  function schedule(enough = secondFrom): void {
    if (scheduled || active > 1 || waiting.length === 0) return
    if (active === 0 || waiting.length >= enough) {
      scheduled = true
      setImmediate(() => void flush())
    } else if (secondAfterMs !== undefined) {
      patience ??= setTimeout(schedule, secondAfterMs, 1)
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject })
      schedule()
    })
}
