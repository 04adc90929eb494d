import type { ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { cutText, type StoppedBy } from '@runlore/contracts'
import type { Execution, ExecutionResult } from '../backend.ts'
import { diskBytes, MAX_FILES } from '../files.ts'
import { Output } from '../output.ts'
import { programName, supervisorScript } from './script.ts'
import { packTar, unpackTar } from './tar.ts'

/** How long a sandbox may take to start, and again to hand back its files. */
export const GRACE_SECONDS = 30
const TAR_OVERHEAD = MAX_FILES * 4096
const KILLED = 128 + 9

/** What differs between the back ends that run a real interpreter. */
export interface Confinement {
  /** Has the script watch the program's processes, where the host cannot see them. */
  watchInside: boolean
  /** Starts `sh -c script` in the sandbox, with pipes for the standard streams. */
  start(script: string): ChildProcess
  /** Called when the program starts. It may stop it, until `ended` aborts. */
  watch?(stop: (by: StoppedBy) => void, ended: AbortSignal): void
  /** Ends the sandbox, whose child process is then killed. */
  remove?(): Promise<void>
}

/** A refused allocation, write or fork is an error in the program, which mostly dies of it. */
function limitBehind(status: number, stderr: string): StoppedBy | undefined {
  if (status === 0) return undefined
  if (status === 128 + 24) return 'cpu'
  if (status === KILLED) return 'memory'
  const last = stderr.slice(-4000)
  if (/^MemoryError|[Aa]llocation failed|out of memory|bad_alloc/m.test(last)) return 'memory'
  if (/No space left on device|ENOSPC/.test(last)) return 'disk'
  if (/Resource temporarily unavailable|can't start new thread|spawn.* EAGAIN/.test(last)) {
    return 'processes'
  }
  return undefined
}

export async function supervise(
  execution: Execution,
  confinement: Confinement,
): Promise<ExecutionResult> {
  const { limits, signal } = execution
  signal.throwIfAborted()
  const mark = `${randomUUID()}:`
  const child = confinement.start(supervisorScript(execution, mark, confinement.watchInside))
  const output = new Output(limits)
  const archive: Buffer[] = []
  const watching = new AbortController()
  const over = Promise.withResolvers<void>()
  const seen: { ready?: true; status?: number; stoppedBy?: StoppedBy; error?: Error } = {}
  let archiveRoom = diskBytes(execution) + TAR_OVERHEAD
  let unread: Buffer = Buffer.alloc(0)
  let timer = setTimeout(over.resolve, GRACE_SECONDS * 1000)

  function stop(by: StoppedBy): void {
    seen.stoppedBy ??= by
    over.resolve()
  }

  function allow(seconds: number): void {
    clearTimeout(timer)
    timer = setTimeout(stop, seconds * 1000, 'time')
  }

  function onLine(word: string): void {
    if (word === 'processes' || word === 'cpu') return stop(word)
    if (seen.ready) {
      seen.status = Number.parseInt(word) & 255
      watching.abort()
      return allow(GRACE_SECONDS)
    }
    seen.ready = true
    allow(limits.seconds)
    confinement.watch?.(stop, watching.signal)
    // An abort waits for the start, because a half-made container cannot be removed reliably.
    if (signal.aborted) over.resolve()
    signal.addEventListener('abort', () => over.resolve(), { signal: watching.signal })
  }

  function onStdout(chunk: Buffer): void {
    if (seen.stoppedBy) return
    if (seen.status !== undefined) {
      archive.push(chunk)
      archiveRoom -= chunk.length
      return archiveRoom < 0 ? stop('disk') : undefined
    }
    unread = Buffer.concat([unread, chunk])
    const at = unread.indexOf(mark)
    const end = at < 0 ? -1 : unread.indexOf('\n', at)
    // The tail is held back, as it may be the beginning of a marked line.
    const printed = end < 0 ? Math.max(0, unread.length - 2 * mark.length) : at
    if (!output.add('stdout', unread.subarray(0, printed))) stop('output')
    const [word, rest] = [unread.subarray(at + mark.length, end), unread.subarray(end + 1)]
    unread = end < 0 ? unread.subarray(printed) : Buffer.alloc(0)
    if (end < 0) return
    onLine(word.toString())
    onStdout(rest)
  }

  const closed = new Promise<number | null>((resolve) => child.on('close', resolve))
  child.on('error', (error) => (seen.error = error))
  child.stdout?.on('data', onStdout)
  child.stderr?.on('data', (chunk: Buffer) => output.add('stderr', chunk) || stop('output'))
  // A sandbox that fails to start reads nothing, and says why on stderr.
  child.stdin?.on('error', () => {})
  child.stdin?.end(
    packTar(new Map(execution.files).set(programName(execution), Buffer.from(execution.code))),
  )

  const code = await Promise.race([closed, over.promise])
  watching.abort()
  try {
    if (code !== 0 && !seen.error) await confinement.remove?.()
  } finally {
    child.kill('SIGKILL')
    await closed
    watching.abort()
    clearTimeout(timer)
  }
  signal.throwIfAborted()
  if (!seen.ready) {
    const why = seen.error?.message ?? (output.text('stderr').trim() || 'it gave no answer')
    throw new Error(`The sandbox did not start: ${cutText(why, 500)}`)
  }

  if (!output.add('stdout', unread)) seen.stoppedBy ??= 'output'
  const stoppedBy = seen.stoppedBy ?? limitBehind(seen.status ?? code ?? 1, output.text('stderr'))
  if (stoppedBy) return output.stopped(stoppedBy)
  const files = unpackTar(Buffer.concat(archive))
  if (!files || seen.status === undefined) {
    throw new Error(`The sandbox ended before it gave its result, with status ${code ?? KILLED}.`)
  }
  return files.size > MAX_FILES ? output.stopped('disk') : output.exited(seen.status, files)
}
