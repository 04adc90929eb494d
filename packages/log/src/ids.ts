import { randomFillSync } from 'node:crypto'
import { v7 } from 'uuid'

const ID_BYTES = 16
// Asking for each id's random bytes apart took a twentieth of a busy worker's time.
const pool = Buffer.alloc(256 * ID_BYTES)
let used = pool.length
let msecs = 0
let seq = 0

/** A UUIDv7. Those of one process are in order, even if its clock goes back. */
export function newId(): string {
  if (used === pool.length) {
    randomFillSync(pool)
    used = 0
  }
  const random = pool.subarray(used, (used += ID_BYTES))
  const now = Date.now()
  // Half of the counter's range, which leaves it room to count.
  seq = now > msecs ? random.readUInt32BE() >>> 1 : seq + 1
  msecs = Math.max(msecs, now)
  return v7({ msecs, seq, random })
}
