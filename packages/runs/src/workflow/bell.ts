/** Wakes the one loop that drives a workflow, whenever there may be something for it to do. */
export interface Bell {
  ring: () => void
  reset(): void
  /** True at once if it has rung since the reset. False if the time is up first. */
  next(ms?: number): Promise<boolean>
}

export function createBell(signal: AbortSignal): Bell {
  let hasRung = false
  let wake = (): void => {}
  function ring(): void {
    hasRung = true
    wake()
  }
  signal.addEventListener('abort', ring)
  return {
    ring,
    reset: () => void (hasRung = false),
    async next(ms) {
      if (hasRung) return true
      let timer: NodeJS.Timeout | undefined
      await new Promise<void>((resolve) => {
        wake = resolve
        if (ms !== undefined) timer = setTimeout(resolve, ms)
      })
      clearTimeout(timer)
      return hasRung
    },
  }
}
