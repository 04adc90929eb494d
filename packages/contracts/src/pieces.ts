/** An object with more keys than this is a map, and may be cut like a list. */
const MOST_FIELDS = 100

/**
 * Cuts JSON into values of its own shape, which between them hold all that it holds. Each has fewer
 * than twice `size` values. An object keeps its plain fields in each, since they may say what it is.
 */
export function piecesOf(json: unknown, size: number): Iterable<unknown> {
  const large = new Map<unknown, number>()

  function count(value: unknown): number {
    if (!isContainer(value)) return 1
    const values =
      large.get(value) ?? Object.values(value).reduce<number>((sum, each) => sum + count(each), 1)
    if (values > size) large.set(value, values)
    return values
  }

  function* cut(value: object): Generator {
    const keys = Object.keys(value)
    const entryOf = (key: string): Entry => [key, Reflect.get(value, key)]
    const hasFields = !Array.isArray(value) && keys.length <= MOST_FIELDS
    const plain = hasFields ? keys.map(entryOf).filter(([, each]) => !isContainer(each)) : []
    const join = (entries: Entry[]): unknown =>
      Array.isArray(value)
        ? entries.map(([, each]) => each)
        : Object.fromEntries([...plain, ...entries])

    let [group, values]: [Entry[], number] = [[], 0]
    for (const key of keys) {
      const entry = entryOf(key)
      const own = count(entry[1])
      if (own > size) {
        for (const piece of cut(entry[1] as object)) yield join([[key, piece]])
        continue
      }
      group.push(entry)
      values += own
      if (values < size) continue
      yield join(group)
      ;[group, values] = [[], 0]
    }
    yield join(group)
  }

  return isContainer(json) ? cut(json) : [json]
}

type Entry = [key: string, value: unknown]

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}
