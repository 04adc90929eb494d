// Runs one program, in a WebAssembly memory of its own. Nothing is freed: the thread ends with it.
import { posix } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import type { StoppedBy } from '@runlore/contracts'
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core'
import type { Execution, Files } from '../backend.ts'
import { diskBytes, MB } from '../files.ts'
import type { Channel } from '../output.ts'
import { MemoryFolder } from './memory-folder.ts'
import { FS_MODULE, PRELUDE } from './prelude.ts'
import { wasm, type WasmMemory } from './wasm.ts'

export type ThreadData = Omit<Execution, 'signal'> & { engine: object }
export type ThreadMessage =
  | { kind: 'started' }
  | { kind: 'output'; channel: Channel; text: string }
  | { kind: 'stopped'; by: StoppedBy }
  | { kind: 'exited'; exitCode: number; files: Files }

const PAGES_PER_MB = 16
const ENGINE_MB = 16
const MAX_WASM_MB = 2048

const execution = workerData as ThreadData
const { limits } = execution
const folder = new MemoryFolder(execution.files, diskBytes(execution))
let outputRoom = limits.outputKb * 1024
let outOfMemory = false

function send(message: ThreadMessage): void {
  parentPort!.postMessage(message)
}

function end(message: ThreadMessage): never {
  send(message)
  // In a thread this ends only the thread, and the code cannot catch it.
  process.exit()
}

function exit(exitCode: number): never {
  if (exitCode !== 0 && outOfMemory) end({ kind: 'stopped', by: 'memory' })
  end({ kind: 'exited', exitCode, files: folder.files })
}

function print(channel: Channel, text: string): void {
  if (text === '') return
  send({ kind: 'output', channel, text })
  outputRoom -= Buffer.byteLength(text)
  if (outputRoom < 0) end({ kind: 'stopped', by: 'output' })
}

/** The code can change what the prelude sends, so nothing in a request is trusted. */
function answer(request: unknown[]): unknown {
  const [verb, subject = '', data = '', encoding = 'utf8'] = request.slice(0, 4).map(String)
  if (!Buffer.isEncoding(encoding)) throw new Error(`There is no encoding "${encoding}".`)
  if (verb === 'stdout' || verb === 'stderr') return print(verb, subject)
  if (verb === 'exit') exit(Number(subject) & 255)
  if (verb === 'read') return folder.read(subject).toString(encoding)
  if (verb === 'exists') return folder.exists(subject)
  if (verb === 'list') return folder.list(subject)
  if (verb === 'delete') return folder.delete(subject)
  const fits = folder.write(subject, Buffer.from(data, encoding), verb === 'append')
  return fits || end({ kind: 'stopped', by: 'disk' })
}

/** QuickJS's own limit misses large allocations. The maximum of its memory misses none. */
function boundedMemory(): WasmMemory {
  const memory = new wasm.Memory({
    initial: ENGINE_MB * PAGES_PER_MB,
    maximum: Math.min(limits.memoryMb, MAX_WASM_MB) * PAGES_PER_MB,
  })
  const grow = memory.grow.bind(memory)
  memory.grow = (pages) => {
    outOfMemory = true
    const before = grow(pages)
    outOfMemory = false
    return before
  }
  return memory
}

// The package's types describe its CommonJS build, whose default export lies one level deeper.
const variant: unknown = (await import('@jitl/quickjs-wasmfile-release-sync')).default
const quickjs = await newQuickJSWASMModuleFromVariant(
  newVariant(variant as QuickJSSyncVariant, {
    wasmModule: execution.engine,
    wasmMemory: boundedMemory(),
  }),
)
const runtime = quickjs.newRuntime({ maxStackSizeBytes: MB })
runtime.setModuleLoader((name) => {
  if (name === 'fs' || name === 'node:fs') return FS_MODULE
  if (folder.files.has(posix.normalize(name))) return folder.read(name).toString()
  return { error: new Error(`There is no module "${name}" here, only "node:fs" and the files.`) }
})
const vm = runtime.newContext()
const host = vm.newFunction('host', (request) =>
  vm.newString(JSON.stringify(answer(JSON.parse(vm.getString(request)) as unknown[]) ?? null)),
)
const prelude = vm.unwrapResult(vm.evalCode(PRELUDE, 'sandbox', { type: 'global' }))
const printError = vm.unwrapResult(
  vm.callFunction(prelude, vm.undefined, host, vm.newNumber(outputRoom)),
)

function fail(error: QuickJSHandle): never {
  if (!outOfMemory) {
    vm.callFunction(printError, vm.undefined, error)
    // A request beyond all of WebAssembly's address space is refused without an attempt to grow.
    outOfMemory ||= vm.getString(error) === 'InternalError: out of memory'
  }
  exit(1)
}

send({ kind: 'started' })
try {
  const result = vm.evalCode(execution.code, 'main.js', { type: 'module' })
  if (result.error) fail(result.error)
  const jobs = runtime.executePendingJobs()
  if (jobs.error) fail(jobs.error)
  const state = vm.getPromiseState(result.value)
  if (state.type === 'rejected') fail(state.error)
  if (state.type === 'pending') throw new Error('The code awaits a promise that nothing settles.')
  exit(0)
} catch (error) {
  print('stderr', `${String(error)}\n`)
  exit(1)
}
