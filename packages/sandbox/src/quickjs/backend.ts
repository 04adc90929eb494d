import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { messageOf } from '@runlore/contracts'
import type { Execution, ExecutionResult, SandboxBackend } from '../backend.ts'
import { Output } from '../output.ts'
import type { ThreadData, ThreadMessage } from './quickjs-thread.ts'
import { wasm } from './wasm.ts'

let compiled: Promise<object> | undefined

function compileEngine(): Promise<object> {
  const path = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')
  return (compiled ??= readFile(path).then((bytes) => wasm.compile(bytes)))
}

export function quickjsBackend(): SandboxBackend {
  return {
    name: 'quickjs',
    languages: ['javascript'],
    async check() {
      try {
        await compileEngine()
        return undefined
      } catch (error) {
        return `QuickJS does not load (${messageOf(error)}). Install Runlore's dependencies again.`
      }
    },
    execute,
  }
}

/** A slow built-in outruns QuickJS's interrupt handler, so only ending its thread stops it. */
async function execute({ signal, ...execution }: Execution): Promise<ExecutionResult> {
  const { seconds, cpuSeconds } = execution.limits
  const workerData: ThreadData = { ...execution, engine: await compileEngine() }
  signal.throwIfAborted()
  const thread = new Worker(
    new URL('./quickjs-thread' + extname(import.meta.url), import.meta.url),
    {
      workerData,
      env: {},
      // The flag also keeps out inherited ones, such as --input-type.
      execArgv: ['--disable-warning=ExperimentalWarning'],
      // Room for QuickJS to reach its own stack limit first, which the code can catch.
      resourceLimits: { stackSizeMb: 32 },
    },
  )
  const output = new Output(execution.limits)
  const { promise, resolve, reject } = Promise.withResolvers<ExecutionResult>()
  const abort = (): void => reject(signal.reason)
  let timer: NodeJS.Timeout | undefined

  signal.addEventListener('abort', abort)
  thread.on('error', reject)
  thread.on('exit', () => reject(new Error('The QuickJS thread ended without a result.')))
  thread.on('message', (message: ThreadMessage) => {
    if (message.kind === 'started') {
      // The code has one thread and nothing to wait for, so its time is its CPU time.
      const limit = cpuSeconds < seconds ? 'cpu' : 'time'
      timer = setTimeout(() => resolve(output.stopped(limit)), Math.min(seconds, cpuSeconds) * 1000)
    } else if (message.kind === 'output') output.add(message.channel, Buffer.from(message.text))
    else if (message.kind === 'stopped') resolve(output.stopped(message.by))
    else resolve(output.exited(message.exitCode, message.files))
  })
  try {
    return await promise
  } finally {
    signal.removeEventListener('abort', abort)
    await thread.terminate()
    clearTimeout(timer)
  }
}
