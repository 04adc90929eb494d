import { createHash } from 'node:crypto'
import { invalidField, type JsonObject } from '@runlore/contracts'
import type { Outbound } from '../outbound/index.ts'

/** One thing that a model can call. Plain JSON, so that it can be stored. */
export interface Operation {
  name: string
  description?: string
  inputSchema: JsonObject
  idempotent?: boolean
  /** What its kind needs in order to make the call. */
  route: JsonObject
}

export interface Reach {
  outbound: Outbound
  env: Record<string, string | undefined>
  /** `limits.toolResultBytes`, if not its default. */
  resultBytes?: number
}

export const DISCOVERY_TIMEOUT_MS = 20_000
export const DISCOVERY_BYTES = 20 * 2 ** 20
const MAX_OPERATIONS = 1000

/**
 * Names each id, within 64 characters. A name does not depend on the order of the ids, or a
 * permission could pass to another operation when a server lists them differently.
 */
export function operationNamer(tool: string, ids: string[]): (id: string) => string {
  const plain = (id: string): string =>
    `${tool}_${id.replace(/[^\w-]+/g, '_').replace(/^_|_$/g, '')}`
      .replaceAll('.', '_')
      .replace(/^(?=[\d-])/, '_')
  const uses = new Map<string, number>()
  for (const id of ids) uses.set(plain(id), (uses.get(plain(id)) ?? 0) + 1)
  return (id) => {
    const name = plain(id)
    if (name.length <= 64 && (uses.get(name) === 1 || name === `${tool}_${id}`)) return name
    const hash = createHash('sha256').update(`${tool} ${id}`).digest('hex')
    return `${name.slice(0, 55)}_${hash.slice(0, 8)}`
  }
}

/** Those of `offered` that the definition's `field` lists, or all if it lists none. */
export function keepListed<T extends { id: string }>(
  offered: T[],
  listed: string[] | undefined,
  field: string,
): T[] {
  const ids = offered.map(({ id }) => id)
  const missing = listed?.find((id) => !ids.includes(id))
  if (missing !== undefined) {
    const some = ids.slice(0, 20).join(', ') + (ids.length > 20 ? ', …' : '')
    throw invalidField(field, `there is no "${missing}". There are: ${some || 'none'}`)
  }
  const kept = offered.filter(({ id }) => listed?.includes(id) ?? true)
  if (kept.length <= MAX_OPERATIONS) return kept
  throw invalidField(field, `there are ${kept.length}: list at most ${MAX_OPERATIONS} to keep`)
}

export function describe(...parts: unknown[]): { description?: string } {
  const texts = parts.filter((part) => typeof part === 'string' && part !== '') as string[]
  return texts.length === 0 ? {} : { description: [...new Set(texts)].join('\n\n') }
}
