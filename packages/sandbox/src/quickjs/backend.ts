import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { messageOf } from '@runlore/contracts'
import type { Execution, ExecutionResult, SandboxBackend } from '../backend.ts'
import { Output } from '../output.ts'
import type { ThreadMessage, ThreadRequest } from './quickjs-thread.ts'
import { keepThread, takeThread } from './threads.ts'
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
  const request: ThreadRequest = { ...execution, engine: await compileEngine() }
  signal.throwIfAborted()
  const thread = takeThread()
  const output = new Output(execution.limits)
  const { promise, resolve, reject } = Promise.withResolvers<ExecutionResult>()
  const onAbort = (): void => reject(signal.reason)
  const onExit = (): void => reject(new Error('The QuickJS thread ended without a result.'))
  let timer: NodeJS.Timeout | undefined
  let reusable = false

  function onMessage(message: ThreadMessage): void {
    if (message.kind === 'started') {
      // The code has one thread and nothing to wait for, so its time is its CPU time.
      const limit = cpuSeconds < seconds ? 'cpu' : 'time'
      timer = setTimeout(() => resolve(output.stopped(limit)), Math.min(seconds, cpuSeconds) * 1000)
    } else if (message.kind === 'output') output.add(message.channel, Buffer.from(message.text))
    else if (message.kind === 'stopped') resolve(output.stopped(message.by))
    else {
      reusable = message.reusable
      resolve(output.exited(message.exitCode, message.files))
    }
  }

  signal.addEventListener('abort', onAbort)
  thread.on('error', reject).on('exit', onExit).on('message', onMessage).postMessage(request)
  try {
    return await promise
  } finally {
    signal.removeEventListener('abort', onAbort)
    clearTimeout(timer)
    thread.off('exit', onExit).off('message', onMessage)
    if (reusable) keepThread(thread.off('error', reject))
    else await thread.terminate()
  }
}
