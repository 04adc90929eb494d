const EVERY_MS = 1000

/** Reports on standard error, at most once a second. Work that takes one batch says nothing. */
export function showProgress(verb: string): (done: number, total: number) => void {
  let shownAt: number | undefined
  return (done, total) => {
    const finished = done >= total
    const due = shownAt === undefined ? !finished : finished || Date.now() - shownAt >= EVERY_MS
    if (!due) return
    shownAt = Date.now()
    console.error(`${verb} ${done} of ${total}`)
  }
}
