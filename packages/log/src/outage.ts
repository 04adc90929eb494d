import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '@runlore/contracts'

export function errorCode(error: unknown): string {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error
  return hasCode ? String(error.code) : ''
}

// Connection faults, shutdown and start-up, a full disk, no free connection, and a former primary that
// has come back read-only. The rest are the client's own codes.
const OUTAGE = new RegExp(
  '^(08...|57P0[1235]|53[13]00|25006|QUERY_TIMEOUT|CONNECT(ION)?_(CLOSED|DESTROYED|TIMEOUT)|' +
    'E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN))$',
)

/** The database is away, or takes no writes. A write that failed like this may still have committed. */
export function isOutage(error: unknown): boolean {
  if (OUTAGE.test(errorCode(error))) return true
  // A server's unix socket is gone while it restarts.
  return errorCode(error) === 'ENOENT' && (error as Error).message.startsWith('connect ')
}

/** A lock wait that timed out, a deadlock or a serialisation failure: nothing was written. */
export function isContention(error: unknown): boolean {
  return /^(55P03|40P01|40001)$/.test(errorCode(error))
}

/** The server is there, and the statement was merely slow. */
export function wasCancelled(error: unknown): boolean {
  return errorCode(error) === 'QUERY_TIMEOUT' && errorCode((error as Error).cause) === '57014'
}

export function unavailable(reason = 'The database cannot be reached.'): Problem {
  return new Problem('unavailable', `${reason} Try again, with the same Idempotency-Key.`)
}

/** Repeats an operation that is safe to repeat until the database is back, or the signal aborts. */
export async function throughOutage<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (signal.aborted || !(isOutage(error) || isContention(error))) throw error
      await sleep(Math.min(25 * 2 ** attempt, 500))
    }
  }
}
