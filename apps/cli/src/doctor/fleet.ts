import { isBuiltInHandler, type WorkerInfo } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { countDeadLetters, listSubscribedHandlers, listWorkers, outboxStats } from '@runlore/outbox'
import { type Check, ok, warn } from './check.ts'

export async function checkFleet(log: Log): Promise<Check[]> {
  const workers = (await listWorkers(log)).filter(({ alive, draining }) => alive && !draining)
  const deadLetters = await checkDeadLetters(log)
  if (workers.length === 0) {
    const fix = 'Start one with "runlore worker" or "runlore start".'
    return [warn('workers', 'No worker is alive, so runs stay queued.', fix), deadLetters]
  }
  return [ok('workers', `${workers.length} alive`), await checkHandlers(log, workers), deadLetters]
}

async function checkHandlers(log: Log, workers: WorkerInfo[]): Promise<Check> {
  const served = new Set(workers.flatMap(({ handlers }) => handlers))
  const withRows = Object.keys((await outboxStats(log)).handlers)
  const needed = [...(await listSubscribedHandlers(log)), ...withRows]
  const tasks = new Set(needed.map((name) => name.replace(/:.*/, '')))
  const unserved = Array.from(tasks).filter((name) => !served.has(name))
  if (unserved.length === 0) return ok('handlers', 'each has a live worker')
  const own = unserved.find((name) => !isBuiltInHandler(name))
  return warn(
    'handlers',
    `No live worker serves ${unserved.join(', ')}.`,
    'Start a worker that has them in its config and its --only.' +
      (own ? ` If one is gone for good: runlore outbox unsubscribe ${own}` : ''),
  )
}

async function checkDeadLetters(log: Log): Promise<Check> {
  const apps = await countDeadLetters(log)
  if (!apps[0]) return ok('dead letters', 'none')
  return warn(
    'dead letters',
    `${apps.map(({ app, dead }) => `${dead} in the app "${app}"`).join(', ')}.`,
    `See "runlore outbox list --status dead --app ${apps[0].app}", then replay or discard them.`,
  )
}
