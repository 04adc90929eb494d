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

const BAR_WIDTH = 30

/** A bar on a terminal, and elsewhere the same lines as above. */
export function showBar(
  verb: string,
  total: number,
): { show: (done: number, note: string) => void; end: () => void } {
  const { stderr } = process
  if (!stderr.isTTY) {
    const progress = showProgress(verb)
    return { show: (done) => progress(done, total), end() {} }
  }
  function show(done: number, note: string): void {
    const bar = '█'.repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
    stderr.write(`\r${bar} ${done} of ${total}  ${note}\u001B[K`)
  }
  show(0, '')
  return { show, end: () => void stderr.write('\r\u001B[K') }
}
