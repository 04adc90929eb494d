import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateKey } from '@runlore/accounts'
import { type FetchHandler, healthRoutes, listen, type Listener } from '@runlore/api'
import { createMetrics } from '@runlore/worker'
import type { Command } from 'commander'
import type { Runtime } from '../runtime.ts'
import { createSuccession } from '../watch/succession.ts'
import { watchConfig } from '../watch/watch-config.ts'
import { type CloseLater, serveUntilSignalled } from './lifetime.ts'

export function addServeCommands(program: Command): void {
  program
    .command('start')
    .description(
      'migrations, API and worker in one process; embedded database unless DATABASE_URL is set',
    )
    .option('--watch', 'reload the config when it, or a file that it imports, is saved')
    .action(({ watch }: { watch?: boolean }) =>
      watch ? startAndWatch() : serveUntilSignalled(start, 'upgrade'),
    )
  program
    .command('api')
    .description('serve the HTTP API')
    .action(() => serveUntilSignalled(serveApi, 'install'))
  program
    .command('worker')
    .description('execute runs and background work')
    .option('--only <handlers>', 'only these handlers, such as run.execute or memory', (list) =>
      list.split(',').map((name) => name.trim()),
    )
    .action(({ only }: { only?: string[] }) =>
      serveUntilSignalled((runtime, closeLater) => work(runtime, closeLater, only), 'install'),
    )
}

function listenOnPort(api: FetchHandler, { settings }: Runtime): Promise<Listener> {
  return listen(api, { host: settings.RUNLORE_HOST, port: settings.PORT, portVariable: 'PORT' })
}

async function start(runtime: Runtime, closeLater: CloseLater): Promise<void> {
  const listener = await listenOnPort(apiOf(runtime), runtime)
  closeLater(() => listener.close())
  await runtime.startWorker()
  console.log(banner(runtime, listener.url))
}

function startAndWatch(): Promise<void> {
  const config = watchConfig()
  return serveUntilSignalled(
    async (runtime, closeLater) => {
      const served = createSuccession(runtime, apiOf)
      const listener = await listenOnPort(served.fetch, runtime)
      closeLater(() => listener.close())
      await served.start()
      const stopFollowing = config.follow(served.replace)
      closeLater(() => stopFollowing().then(served.close))
      console.log(banner(runtime, listener.url))
    },
    'upgrade',
    config.load,
  )
}

function apiOf(runtime: Runtime): FetchHandler {
  const { settings } = runtime
  return runtime.createApi(settings.RUNLORE_API_KEY ?? keptKey(settings.RUNLORE_DATA_DIR))
}

async function serveApi(runtime: Runtime, closeLater: CloseLater): Promise<void> {
  const listener = await listenOnPort(runtime.createApi(), runtime)
  closeLater(() => listener.close())
  console.log(`Runlore API is listening on ${listener.url}`)
}

async function work(
  runtime: Runtime,
  closeLater: CloseLater,
  only: string[] | undefined,
): Promise<void> {
  const { RUNLORE_HOST: host, RUNLORE_WORKER_PORT: port } = runtime.settings
  const metrics = createMetrics(runtime.database.log)
  const routes = healthRoutes(() => runtime.whyNotReady()).get('/metrics', metrics)
  const listener =
    port === undefined
      ? undefined
      : await listen((request) => routes.fetch(request), {
          host,
          port,
          portVariable: 'RUNLORE_WORKER_PORT',
        })
  // Only after the drain, during which its liveness is still asked for.
  closeLater(() => runtime.drain().then(() => listener?.close()))
  const worker = await runtime.startWorker({ only })
  console.log(`Runlore worker ${worker.id} is ready${listener ? ` on ${listener.url}` : ''}`)
}

function keptKey(folder: string): string {
  const file = join(folder, 'api-key')
  const kept = existsSync(file) && readFileSync(file, 'utf8').trim()
  if (kept) return kept
  const key = generateKey()
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(file, `${key}\n`, { mode: 0o600 })
  return key
}

function banner({ database, settings }: Runtime, url: string): string {
  // A key from the environment is the operator's secret, and this output often ends up in a log.
  const key = settings.RUNLORE_API_KEY ? '$RUNLORE_API_KEY' : keptKey(settings.RUNLORE_DATA_DIR)
  const body = { agent: 'demo', userId: 'ada', input: 'I live in Oslo. What time is it?' }
  const auth = `-H "Authorization: Bearer ${key}"`
  const model =
    settings.defaultModels.join(', ') || 'none; set RUNLORE_MODEL to use the agent "assistant"'
  return `
Runlore is running at ${url}

  API key   ${key}
  Database  ${database.description}
  Model     ${model}
  Console   ${url}/${settings.RUNLORE_API_KEY ? '' : `#key=${key}`}
  API docs  ${url}/docs

Try the demo agent (fixed rules, not an LLM), and a moment later see what it remembered:

  curl -s '${url}/v1/runs?wait=30' ${auth} -d '${JSON.stringify(body)}'
  curl -s '${url}/v1/users/ada/memories' ${auth}
`
}
