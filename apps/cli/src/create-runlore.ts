import type { RunloreConfig } from './define.ts'
import { loadPlugins } from './plugins/load.ts'
import { openRuntime, readConfig, type Runtime } from './runtime.ts'

export interface RunloreOptions {
  /** Read instead of `process.env`. */
  env?: Record<string, string | undefined>
  /** With false, an outdated schema is an error. An empty database is still set up. */
  migrate?: boolean
}

export interface RunloreWorker {
  /** Hands its runs over at their next step boundary, and resolves when it holds none. */
  stop(): Promise<void>
}

export interface Runlore {
  /** The HTTP API, as a standard handler. */
  fetch(request: Request): Promise<Response>
  startWorker(options?: { concurrency?: number; only?: string[] }): Promise<RunloreWorker>
  /** Resolves once the database is migrated. The other methods wait for that by themselves. */
  ready(): Promise<void>
  /** Stops the workers, and closes the database. */
  close(): Promise<void>
}

/** Runlore inside your own process. */
export function createRunlore(config: RunloreConfig = {}, options: RunloreOptions = {}): Runlore {
  return wire(config, options).runlore
}

/** `createRunlore`, with the parts that only our own commands may reach. */
export function wire(
  config: RunloreConfig,
  options: RunloreOptions & { scratchApp?: string },
): { runlore: Runlore; runtime: Promise<Runtime> } {
  const { env = process.env, migrate = true, scratchApp } = options
  const runtime = loadPlugins(readConfig(config), process.cwd()).then((loaded) =>
    openRuntime(loaded, { env, scratchApp, migration: migrate ? 'upgrade' : 'install' }),
  )
  const api = runtime.then(async (opened) => {
    await opened.register()
    return opened.createApi()
  })
  // A failure to start is reported by whichever method is called first.
  api.catch(() => {})

  const runlore: Runlore = {
    fetch: async (request) => (await api)(request),
    async startWorker(workerOptions) {
      await api
      const worker = await (await runtime).startWorker(workerOptions)
      return { stop: () => worker.stop() }
    },
    async ready() {
      await api
    },
    async close() {
      await api.catch(() => {})
      await (await runtime.catch(() => undefined))?.close()
    },
  }
  return { runlore, runtime }
}
