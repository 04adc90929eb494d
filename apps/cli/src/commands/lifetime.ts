import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@runlore/contracts'
import { explainDatabaseError, isOutage } from '@runlore/log'
import { createLogger } from '@runlore/telemetry'
import type { MigrationMode } from '../database.ts'
import { loadConfig } from '../load-config.ts'
import type { LoadedConfig } from '../plugins/load.ts'
import { openRuntime, type Runtime } from '../runtime.ts'
import { readSettings } from '../settings.ts'

export type CloseLater = (close: () => Promise<void>) => void

/** Starts what a process serves. If an outage cuts it short, it is called again. */
type Start = (runtime: Runtime, closeLater: CloseLater) => Promise<void>

/** After the drain, for signing off. A database that is away must not keep the process alive. */
const CLOSING_SECONDS = 8

/** Serves until SIGINT or SIGTERM. */
export async function serveUntilSignalled(
  start: Start,
  migration: MigrationMode,
  load: () => Promise<LoadedConfig> = loadConfig,
): Promise<void> {
  const config = await load()
  const settings = readSettings(process.env, config)
  const logger = createLogger(settings.LOG_LEVEL)
  // By default Node would end the process, and with it every other run, for one tool's mistake.
  process.on('unhandledRejection', (error) =>
    logger.error({ error }, 'a promise was rejected that nothing waits for, perhaps in a tool'),
  )
  // After an exception nothing can be trusted for long, but a drain still spares the calls in hand.
  const broken = Promise.withResolvers<void>()
  process.on('uncaughtException', (error) => {
    logger.error({ error }, 'an exception was not caught, perhaps in a tool; stopping')
    process.exitCode = 1
    broken.resolve()
  })
  const signalled = Promise.race([untilSignalled(), broken.promise])
  let isStopping = false
  void signalled.then(() => {
    isStopping = true
    setTimeout(leaveAsItIs, (settings.RUNLORE_DRAIN_SECONDS + CLOSING_SECONDS) * 1000).unref()
  })

  async function serve(): Promise<void> {
    const runtime = await openRuntime(config, { env: process.env, migration })
    const closers: (() => Promise<void>)[] = []
    try {
      await runtime.register()
      await start(runtime, (close) => closers.push(close))
      await signalled
    } finally {
      await Promise.all([runtime.drain(), ...closers.map((close) => close())])
      await runtime.close()
    }
  }

  const seconds = settings.RUNLORE_CONNECT_SECONDS
  const deadline = Date.now() + seconds * 1000
  for (let tries = 0; ; tries++) {
    try {
      return await serve()
    } catch (error) {
      if (!isOutage(error) || Date.now() >= deadline) throw error
      const why = messageOf(explainDatabaseError(error))
      if (tries === 0) console.error(`${why} Waiting for up to ${seconds} s.`)
      await sleep(500)
      if (isStopping) return
    }
  }
}

function leaveAsItIs(): void {
  console.error('Stopping without signing off. Other workers will take over what is left.')
  process.exit()
}

/** Resolves on the first SIGINT or SIGTERM. A second one ends the process at once. */
export function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    let signalled = false
    const onSignal = (): void => {
      if (signalled) process.exit(130)
      signalled = true
      resolve()
    }
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal)
  })
}
