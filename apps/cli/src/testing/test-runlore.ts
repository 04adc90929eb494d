import { randomUUID } from 'node:crypto'
import { type ClientFor, createClient } from '@runlore/client'
import { parseInput } from '@runlore/contracts'
import { borrowDatabase } from '@runlore/embedded'
import { z } from 'zod'
import type { RunloreConfig } from '../define.ts'
import { loadPlugins } from '../plugins/load.ts'
import { openRuntime, readConfig, type Runtime } from '../runtime.ts'
import { orSetupError } from '../settings.ts'
import { createAdvance } from './advance.ts'
import { takeOverClock } from './clock.ts'
import { resetDatabase } from './reset.ts'
import { settle } from './settle.ts'
import { type TestOptions, withTestModels } from './test-config.ts'

export interface TestRunlore<Config = unknown> {
  client: ClientFor<Config>
  /** Moves time on, and resolves once all that fell due has settled. */
  advance: (time: { seconds: number }) => Promise<void>
  /** Resolves once nothing is at work: each run has ended or waits, and memory has caught up. */
  settled: () => Promise<void>
  close: () => Promise<void>
  [Symbol.asyncDispose]: () => Promise<void>
}

const timeSchema = z.strictObject({ seconds: z.number().min(0).max(1e10) })

const TEST_ENV = {
  LOG_LEVEL: 'warn',
  // A tool that is still at work must not hold up the end of a test.
  RUNLORE_DRAIN_SECONDS: '0',
  // Nor may a pause in a debugger look like a crash.
  RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '3600',
}

/** All of Runlore on an empty database in memory. It reads no variable, and listens on no port. */
export async function createTestRunlore<Config extends RunloreConfig>(
  config: Config,
  options: TestOptions = {},
): Promise<TestRunlore<Config>> {
  const loaded = withTestModels(await loadPlugins(readConfig(config), process.cwd()), options)
  const { dataDir, release } = await borrowDatabase()
  let runtime: Runtime | undefined
  let closed: Promise<void> | undefined
  const close = (): Promise<void> => (closed ??= Promise.resolve(runtime?.close()).finally(release))

  function refuseIfClosed(): void {
    if (closed) throw new Error('This test Runlore has been closed.')
  }

  try {
    const opened = (runtime = await openRuntime(
      { ...loaded, dataDir, databaseUrl: undefined },
      // A command's worker leaves schedules alone, so they tick only when the test lets them.
      { env: { ...TEST_ENV, ...options.env }, migration: 'upgrade', isCommand: true },
    ))
    const { sql } = opened.database.log
    await resetDatabase(sql)
    const advance = createAdvance(opened, await takeOverClock(sql))
    await opened.register()
    await opened.startWorker()

    const apiKey = randomUUID()
    const api = opened.createApi(apiKey)
    let lastAdvance: Promise<unknown> = Promise.resolve()
    return {
      client: createClient<Config>({
        apiKey,
        maxRetries: 0,
        async fetch(request) {
          refuseIfClosed()
          return api(request)
        },
      }),
      async advance(time) {
        refuseIfClosed()
        const { seconds } = readTime(time)
        const done = lastAdvance.then(() => advance(seconds))
        lastAdvance = done.catch(() => {})
        return done
      },
      async settled() {
        refuseIfClosed()
        return settle(opened)
      },
      close,
      [Symbol.asyncDispose]: close,
    }
  } catch (error) {
    await close()
    throw error
  }
}

function readTime(time: unknown): { seconds: number } {
  return orSetupError('advance takes {seconds}. ', () => parseInput(timeSchema, time))
}
