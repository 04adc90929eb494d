import { createSlots, type SandboxConfig, SetupError } from '@runlore/contracts'
import type { Execution, ExecutionResult, SandboxBackend } from './backend.ts'
import { FILE_NAME_RULE, foldersOf, isFileName } from './files.ts'
import { bubblewrapBackend } from './process/bubblewrap.ts'
import { containerBackend } from './process/container.ts'
import { quickjsBackend } from './quickjs/backend.ts'

export type SandboxRequest = Pick<Execution, 'language' | 'code'> &
  Partial<Pick<Execution, 'files' | 'signal'>>

/** The configured back end, under the configured limits. */
export interface Sandbox extends Omit<SandboxBackend, 'execute'> {
  config: SandboxConfig
  /** `ms` leaves out the wait for a turn. */
  execute(request: SandboxRequest): Promise<ExecutionResult & { ms: number }>
}

const builtIn = new Map([
  ['quickjs', quickjsBackend],
  ['bubblewrap', bubblewrapBackend],
  ['container', containerBackend],
])

export function createSandbox(
  config: SandboxConfig,
  extraBackends: Record<string, SandboxBackend> = {},
): Sandbox {
  const extra = new Map(Object.entries(extraBackends))
  const taken = [...extra.keys()].find((name) => builtIn.has(name))
  if (taken) throw new SetupError(`The sandbox back end "${taken}" is built in. Rename the other.`)
  const name = config.backend
  const backend = builtIn.get(name)?.(config) ?? extra.get(name)
  if (!backend) {
    const known = [...builtIn.keys(), ...extra.keys()].join(', ')
    throw new SetupError(`There is no sandbox back end "${name}". Choose one of: ${known}.`)
  }
  const { languages } = backend
  const inSlot = createSlots(config.concurrency)
  let usable = false

  return {
    name,
    languages,
    config,
    check: () => backend.check(),
    async execute({ language, code, files = new Map(), signal = new AbortController().signal }) {
      const folders = foldersOf(files)
      for (const file of files.keys()) {
        if (!isFileName(file)) throw new Error(`The name "${file}" is not ${FILE_NAME_RULE}.`)
        if (folders.has(file)) throw new Error(`"${file}" cannot be both a file and a folder.`)
      }
      return inSlot(signal, async () => {
        // A failed check is made again, so that mending the machine needs no restart.
        const problem = usable ? undefined : await backend.check()
        if (problem) throw new SetupError(`The sandbox "${name}" is unusable. ${problem}`)
        usable = true
        if (!languages.includes(language)) {
          throw new Error(`The sandbox "${name}" runs ${languages.join(' and ')}, not ${language}.`)
        }
        const start = performance.now()
        const result = await backend.execute({
          language,
          code,
          files,
          limits: config.limits,
          signal,
        })
        return { ...result, ms: Math.round(performance.now() - start) }
      })
    },
  }
}
