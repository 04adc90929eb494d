/** Remembers which models have asked, with Retry-After, to be left alone. */
export interface CoolDowns {
  start(model: string, ms: number): void
  remainingMs(model: string): number
}

export function createCoolDowns(): CoolDowns {
  const ends = new Map<string, number>()
  return {
    start: (model, ms) => void ends.set(model, Date.now() + ms),
    remainingMs: (model) => Math.max(0, (ends.get(model) ?? 0) - Date.now()),
  }
}
