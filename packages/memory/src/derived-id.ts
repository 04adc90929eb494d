import { createHash } from 'node:crypto'
import { v7 } from 'uuid'

/** An event id that every worker arrives at, so that the log keeps only the first one's commit. */
export function derivedId(time: number, ...seed: string[]): string {
  const random = createHash('sha256').update(JSON.stringify(seed)).digest()
  return v7({ msecs: time, random })
}

export function timeOfId(id: string): number {
  return Number.parseInt(id.slice(0, 13).replace('-', ''), 16)
}
