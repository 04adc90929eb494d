import type { FetchHandler } from '@runlore/api'
import { SetupError } from '@runlore/contracts'
import type { Worker } from '@runlore/worker'
import type { LoadedConfig } from '../plugins/load.ts'
import { openRuntime, type Runtime } from '../runtime.ts'
import { readSettings } from '../settings.ts'
import { countOpenRequests, type OpenRequests } from './open-requests.ts'

/** How long the waits and live streams that an old config has begun may go on. */
const LINGER_MS = 30_000

/** One runtime after another behind one address. Each change is a rolling deploy within the process. */
export interface Succession {
  fetch: FetchHandler
  /** Starts the first runtime's worker. */
  start(): Promise<void>
  /** If it throws, the runtime that was serving still does. */
  replace: (config: LoadedConfig) => Promise<void>
  close: () => Promise<void>
}

interface Serving {
  runtime: Runtime
  requests: OpenRequests
  worker?: Worker
}

/** The first runtime may be running the embedded database, so closing that one is left to the caller. */
export function createSuccession(
  first: Runtime,
  apiOf: (runtime: Runtime) => FetchHandler,
): Succession {
  const closing = new AbortController()
  const leaving = new Set<Promise<void>>()
  let current: Serving = { runtime: first, requests: countOpenRequests(apiOf(first)) }

  function dismiss({ runtime, requests, worker }: Serving): void {
    const patience = AbortSignal.any([closing.signal, AbortSignal.timeout(LINGER_MS)])
    const left = Promise.all([worker?.stop(), requests.ended(patience)])
      .then(() => (runtime === first ? runtime.retire() : runtime.close()))
      .catch((error: unknown) =>
        first.database.log.logger.warn({ error }, 'an old config did not close'),
      )
      .finally(() => leaving.delete(left))
    leaving.add(left)
  }

  function refuseOtherDatabase(config: LoadedConfig): void {
    const [was, is] = [first.config, config].map((each) => readSettings(process.env, each))
    if (was?.DATABASE_URL === is?.DATABASE_URL && was?.RUNLORE_DATA_DIR === is?.RUNLORE_DATA_DIR)
      return
    throw new SetupError('The config names another database. Start Runlore again to use it.')
  }

  return {
    fetch: (request) => current.requests.fetch(request),
    async start() {
      current.worker = await first.startWorker()
    },
    async replace(config) {
      refuseOtherDatabase(config)
      const runtime = await openRuntime(config, { env: process.env, migration: 'install' })
      try {
        await runtime.register()
        const requests = countOpenRequests(apiOf(runtime))
        const worker = await runtime.startWorker()
        dismiss(current)
        current = { runtime, requests, worker }
      } catch (error) {
        await runtime.close()
        // The failed one may have got as far as registering its agents.
        await current.runtime.register()
        throw error
      }
    },
    async close() {
      closing.abort()
      dismiss(current)
      await Promise.all(leaving)
    },
  }
}
