// Runs programs one at a time, each in a new WebAssembly instance with a memory of its own.
import { posix } from 'node:path'
import { parentPort } from 'node:worker_threads'
import type { StoppedBy } from '@runlore/contracts'
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core'
import type { Execution, Files } from '../backend.ts'
import { diskBytes, MB } from '../files.ts'
import type { Channel } from '../output.ts'
import { MemoryFolder } from './memory-folder.ts'
import { FS_MODULE, PRELUDE } from './prelude.ts'
import { wasm, type WasmMemory } from './wasm.ts'

export type ThreadRequest = Omit<Execution, 'signal'> & { engine: object }
export type ThreadMessage =
  | { kind: 'started' }
  | { kind: 'output'; channel: Channel; text: string }
  | { kind: 'stopped'; by: StoppedBy }
  | { kind: 'exited'; exitCode: number; files: Files; reusable: boolean }

const PAGES_PER_MB = 16
const ENGINE_MB = 16
const MAX_WASM_MB = 2048

// The package's types describe its CommonJS build, whose default export lies one level deeper.
const variant: unknown = (await import('@jitl/quickjs-wasmfile-release-sync')).default

function send(message: ThreadMessage): void {
  parentPort!.postMessage(message)
}

function end(message: ThreadMessage): never {
  send(message)
  // In a thread this ends only the thread, and the code cannot catch it.
  process.exit()
}

/** QuickJS's own limit misses large allocations. The maximum of its memory misses none. */
function boundedMemory(megabytes: number): WasmMemory & { growth: 'none' | 'granted' | 'refused' } {
  const pages = {
    initial: ENGINE_MB * PAGES_PER_MB,
    maximum: Math.min(megabytes, MAX_WASM_MB) * PAGES_PER_MB,
  }
  const memory: ReturnType<typeof boundedMemory> = Object.assign(new wasm.Memory(pages), {
    growth: 'none' as const,
  })
  const grow = memory.grow.bind(memory)
  memory.grow = (more) => {
    memory.growth = 'refused'
    const before = grow(more)
    memory.growth = 'granted'
    return before
  }
  return memory
}

/** The code can change what the prelude sends, so nothing in a request is trusted. */
function createHost(folder: MemoryFolder, outputRoom: number): (request: unknown[]) => unknown {
  return (request) => {
    const [verb, subject = '', data = '', encoding = 'utf8'] = request.slice(0, 4).map(String)
    if (!Buffer.isEncoding(encoding)) throw new Error(`There is no encoding "${encoding}".`)
    if (verb === 'stdout' || verb === 'stderr') {
      if (subject !== '') send({ kind: 'output', channel: verb, text: subject })
      outputRoom -= Buffer.byteLength(subject)
      return outputRoom >= 0 || end({ kind: 'stopped', by: 'output' })
    }
    if (verb === 'exit') {
      end({ kind: 'exited', exitCode: Number(subject) & 255, files: folder.files, reusable: false })
    }
    if (verb === 'read') return folder.read(subject).toString(encoding)
    if (verb === 'exists') return folder.exists(subject)
    if (verb === 'list') return folder.list(subject)
    if (verb === 'delete') return folder.delete(subject)
    const fits = folder.write(subject, Buffer.from(data, encoding), verb === 'append')
    return fits || end({ kind: 'stopped', by: 'disk' })
  }
}

/** Returns what the code threw. */
function evaluate(vm: QuickJSContext, code: string): QuickJSHandle | undefined {
  const result = vm.evalCode(code, 'main.js', { type: 'module' })
  if (result.error) return result.error
  const jobs = vm.runtime.executePendingJobs()
  if (jobs.error) return jobs.error
  const state = vm.getPromiseState(result.value)
  if (state.type === 'pending') return vm.newString('The code awaits a promise that never settles.')
  return state.type === 'rejected' ? state.error : undefined
}

/** No handle is freed, because the whole instance is dropped. */
async function run(request: ThreadRequest): Promise<void> {
  const folder = new MemoryFolder(request.files, diskBytes(request))
  const memory = boundedMemory(request.limits.memoryMb)
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as QuickJSSyncVariant, { wasmModule: request.engine, wasmMemory: memory }),
  )
  const runtime = quickjs.newRuntime({ maxStackSizeBytes: MB })
  runtime.setModuleLoader((name) => {
    if (name === 'fs' || name === 'node:fs') return FS_MODULE
    if (folder.files.has(posix.normalize(name))) return folder.read(name).toString()
    return { error: new Error(`There is no module "${name}" here, only "node:fs" and the files.`) }
  })
  const vm = runtime.newContext()
  const maxOutput = request.limits.outputKb * 1024
  const answer = createHost(folder, maxOutput)
  const host = vm.newFunction('host', (json) =>
    vm.newString(JSON.stringify(answer(JSON.parse(vm.getString(json)) as unknown[]) ?? null)),
  )
  const prelude = vm.unwrapResult(vm.evalCode(PRELUDE, 'sandbox', { type: 'global' }))
  const printError = vm.unwrapResult(
    vm.callFunction(prelude, vm.undefined, host, vm.newNumber(maxOutput)),
  )

  send({ kind: 'started' })
  let exitCode = 1
  try {
    const error = evaluate(vm, request.code)
    if (!error) exitCode = 0
    else if (memory.growth !== 'refused') {
      // A request beyond all of WebAssembly's address space is refused without a try to grow.
      if (vm.getString(error) === 'InternalError: out of memory') memory.growth = 'refused'
      else vm.callFunction(printError, vm.undefined, error)
    }
  } catch (error) {
    answer(['stderr', `${String(error)}\n`])
  }
  if (exitCode !== 0 && memory.growth === 'refused') end({ kind: 'stopped', by: 'memory' })
  // A memory that has grown is given back at once by ending the thread.
  send({ kind: 'exited', exitCode, files: folder.files, reusable: memory.growth === 'none' })
}

// A rejection ends the thread, and reaches its owner as an error.
parentPort!.on('message', (request: ThreadRequest) => void run(request))
