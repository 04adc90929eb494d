import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'

const IDLE_MS = 60_000

// Starting a thread costs many times as much as starting QuickJS in it, so threads are kept.
const idle = new Map<Worker, NodeJS.Timeout>()

export function takeThread(): Worker {
  for (const [thread, timer] of idle) {
    clearTimeout(timer)
    idle.delete(thread)
    thread.ref()
    return thread
  }
  return new Worker(new URL('./quickjs-thread' + extname(import.meta.url), import.meta.url), {
    env: {},
    // The flag also keeps out inherited ones, such as --input-type.
    execArgv: ['--disable-warning=ExperimentalWarning'],
    // Room for QuickJS to reach its own stack limit first, which the code can catch.
    resourceLimits: { stackSizeMb: 32 },
  })
}

/** An idle thread does not keep the process alive. */
export function keepThread(thread: Worker): void {
  const retire = (): void => {
    idle.delete(thread)
    void thread.terminate()
  }
  thread.unref()
  idle.set(thread, setTimeout(retire, IDLE_MS).unref())
}
