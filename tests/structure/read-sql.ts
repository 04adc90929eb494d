/** Each package's tables and views, from the lowest package to the highest. */
export type Layers = Record<string, string[]>

export interface SqlFunction {
  owner: string
  name: string
  /** Up to the next function, so with any view or trigger that follows it. No comments. */
  text: string
}

export function functionsIn(owner: string, sql: string): SqlFunction[] {
  const pieces = sql
    .replace(/--.*/g, '')
    .toLowerCase()
    .split(/create or replace function runlore\./)
  return pieces.slice(1).map((text) => ({ owner, name: /^\w+/.exec(text)![0], text }))
}

export function tablesWritten(text: string): string[] {
  const writes = /\b(?:insert\s+into|update|delete\s+from|merge\s+into|truncate)\s+runlore\.(\w+)/g
  return Array.from(text.matchAll(writes), ([, table]) => table!)
}

/** Functions, tables, views and row types. A setting or a lock's name is in quotes, and is none. */
const namesIn = (text: string) =>
  new Set(Array.from(text.matchAll(/(?<!')\brunlore\.(\w+)/g), ([, name]) => name!))

/** `wiring` may do anything, and any package may call it. */
export function breaches(layers: Layers, functions: SqlFunction[]): string[] {
  const order = ['wiring', ...Object.keys(layers)]
  const owners = new Map([
    ...Object.entries(layers).flatMap(([owner, names]) =>
      names.map((name) => [name, owner] as const),
    ),
    ...functions.map(({ name, owner }) => [name, owner] as const),
  ])
  return functions.flatMap(({ owner, name, text }) => {
    const isWiring = owner === 'wiring'
    const written = tablesWritten(text).filter((table) => !isWiring && owners.get(table) !== owner)
    const named = Array.from(namesIn(text)).filter((other) => {
      const its = owners.get(other)
      return !its || (!isWiring && order.indexOf(its) > order.indexOf(owner))
    })
    return [
      ...written.map((table) => `${owner}.${name} writes ${table}`),
      ...named.map((other) => `${owner}.${name} names ${other}`),
    ]
  })
}

export function reachedFrom(start: string, functions: SqlFunction[]): SqlFunction[] {
  const reached = new Set(functions.filter(({ name }) => name === start))
  for (const { text } of reached) {
    const names = namesIn(text)
    for (const each of functions) if (names.has(each.name)) reached.add(each)
  }
  return Array.from(reached)
}
