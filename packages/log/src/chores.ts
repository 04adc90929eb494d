import type { Logger } from '@runlore/telemetry'

/** Does a piece of recurring work, and never rejects, so the pieces after it are done too. */
export type DoChore = (name: string, work: () => Promise<unknown>) => Promise<void>

const REMIND_MS = 300_000

/** A chore that keeps failing is a warning now and then, and not one for each try. */
export function createChores(logger: Logger): DoChore {
  const warnedAt = new Map<string, number>()
  return async (name, work) => {
    try {
      await work()
      if (warnedAt.delete(name)) logger.info(`${name} works again`)
    } catch (error) {
      if (Date.now() - (warnedAt.get(name) ?? 0) < REMIND_MS) return
      warnedAt.set(name, Date.now())
      logger.warn({ error }, `${name} failed; it will be tried again`)
    }
  }
}
