import { setTimeout as sleep } from 'node:timers/promises'

const POLL_INTERVAL_MS = 20

/** Polls until `condition` is truthy and returns its value. An error it throws ends the wait. */
export async function waitFor<T>(
  condition: () => T | Promise<T>,
  options: { timeoutMs?: number; what?: string } = {},
): Promise<NonNullable<T>> {
  const { timeoutMs = 30_000, what = condition.toString() } = options
  const deadline = performance.now() + timeoutMs
  for (;;) {
    const value = await condition()
    if (value) return value
    if (performance.now() >= deadline) {
      throw new Error(`Timed out after ${timeoutMs} ms waiting for ${what}`)
    }
    await sleep(POLL_INTERVAL_MS)
  }
}
