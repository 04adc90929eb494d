import { setMaxListeners } from 'node:events'
import { createApi, type FetchHandler } from '@runlore/api'
import {
  type Config,
  configSchema,
  parseInput,
  SEARCH_KNOWLEDGE,
  SetupError,
} from '@runlore/contracts'
import { erase } from '@runlore/erasure'
import type { EvalServices } from '@runlore/evals'
import { troubleOf } from '@runlore/log'
import { flushUses, memoryTools, readSchedule, searchKnowledgeTool } from '@runlore/memory'
import { createLocalProvider, createModels, type ModelProvider } from '@runlore/models'
import { subscribe } from '@runlore/outbox'
import {
  createCatalog,
  type PinnedAgent,
  prepareAgent,
  prepareWorkflow,
  registerAgents,
  registerLimits,
  RUN_HANDLER,
} from '@runlore/runs'
import { createSandbox, RUN_CODE, runCodeTool } from '@runlore/sandbox'
import { registerSchedules } from '@runlore/schedules'
import { HAND_OVER, handOverTool } from '@runlore/sessions'
import { createLogger } from '@runlore/telemetry'
import { createOutbound, prepareTools } from '@runlore/tools'
import { readTracingSettings, recordSpans } from '@runlore/tracing'
import { billedModels, createGates, createMeter, createPrices } from '@runlore/usage'
import {
  createHandlers,
  createMetrics,
  createReplayRules,
  startEvalWorker,
  startWorker,
  type Worker,
  type WorkerServices,
} from '@runlore/worker'
import { builtIns } from './built-ins.ts'
import { prepareConfigTools } from './config-tools.ts'
import { findMisspellings, toolNamesOf } from './config/misspellings.ts'
import { type Database, type MigrationMode, openDatabase } from './database.ts'
import { backendsOf, type LoadedConfig } from './plugins/load.ts'
import { withModelHooks } from './plugins/model-hooks.ts'
import { withCatalogHooks, withToolHooks } from './plugins/tool-hooks.ts'
import { allowForPooler, POOLER_ADVICE } from './pooler.ts'
import { type Env, orSetupError, readSettings, type Settings } from './settings.ts'
import { wireMemory } from './wire-memory.ts'
import { VERSION } from './version.ts'

export interface RuntimeOptions {
  env: Env
  migration: MigrationMode
  /** A command that ends by itself, whose statements need no short deadline. */
  isCommand?: boolean | undefined
  /** A scratch app, which this process then serves alone. */
  scratchApp?: string | undefined
}

export interface StartWorkerOptions {
  concurrency?: number
  only?: string[]
}

/** All of Runlore, wired together. The commands, the library and the probe share it. */
export interface Runtime {
  config: Config
  settings: Settings
  database: Database
  services: WorkerServices
  /** Aborts when shutdown begins. */
  closing: AbortSignal
  /** Tells the database of this config's agents and handlers. Only what serves them should. */
  register(): Promise<void>
  createApi(adminKey?: string): FetchHandler
  startWorker(options?: StartWorkerOptions): Promise<Worker>
  /** A worker for the forks of this eval alone, and what judges them. */
  startEval(id: string, how: { app: string; concurrency: number }): Promise<EvalServices>
  /** Why this process cannot do its work, if it cannot. */
  whyNotReady(): Promise<string | undefined>
  /** Ends waits and live streams, and drains the workers. The database stays open. */
  drain(): Promise<void>
  /** Drains, and closes all but the database. */
  retire(): Promise<void>
  close(): Promise<void>
}

export function readConfig(input: unknown): Config {
  const config = orSetupError('The config is invalid. ', () =>
    parseInput(configSchema, input, { suggest: true }),
  )
  const defaults = configSchema.parse(builtIns)
  const tools = { ...defaults.tools, ...config.tools }
  const builtIn = Object.entries(defaults.agents).filter(([name]) => !(name in config.workflows))
  const agents = { ...Object.fromEntries(builtIn), ...config.agents }
  if (config.memory.consolidation !== false) readSchedule(config.memory.consolidation)
  return { ...config, agents, tools }
}

export async function openRuntime(config: LoadedConfig, options: RuntimeOptions): Promise<Runtime> {
  const settings = readSettings(options.env, config)
  const scope = options.scratchApp ?? ''
  // A scratch app must leave nothing behind, here or at a collector.
  const tracing = readTracingSettings(scope ? { OTEL_SDK_DISABLED: 'true' } : options.env)
  const { tools: ownTools, servers } = await prepareConfigTools(config, options.env)
  const { defaultModels } = settings
  const inConfig = new Set(toolNamesOf(config))
  const agents = new Map<string, PinnedAgent>()
  for (const [name, agent] of Object.entries(config.agents)) {
    const configTools = agent.tools.filter((tool) => inConfig.has(tool))
    agents.set(name, await prepareAgent(name, agent, { scope, defaultModels, configTools }))
  }
  for (const [name, workflow] of Object.entries(config.workflows)) {
    if (agents.has(name)) {
      throw new SetupError(`"${name}" is the name of both an agent and a workflow. Rename one.`)
    }
    agents.set(name, await prepareWorkflow(name, workflow, scope))
  }
  const providers = {
    local: createLocalProvider(options.env),
    ...(config.providers as Record<string, ModelProvider>),
  }
  const models = createModels({ env: options.env, providers })
  const sandbox = createSandbox(config.sandbox, backendsOf(config.plugins))

  const logger = createLogger(settings.LOG_LEVEL)
  const connection = await allowForPooler(settings, () =>
    logger.warn(`DATABASE_URL leads to a pooler, which may drop notifications. ${POOLER_ADVICE}`),
  )
  const database = await openDatabase(connection, options, logger)
  const { log } = database
  const spans = recordSpans(log, tracing, VERSION)
  const gates = createGates(log, config.models)
  const meter = withModelHooks(
    createMeter(log, models, createPrices(config.prices), gates),
    config.plugins,
  )
  const memory = wireMemory({ log, models, meter, agents, config, settings })
  const erasure = { log, tools: config.tools }
  const builtInTools = {
    ...memoryTools(memory, (request) => erase(erasure, request)),
    [RUN_CODE]: runCodeTool(log, sandbox),
    [HAND_OVER]: handOverTool,
    [SEARCH_KNOWLEDGE]: searchKnowledgeTool(memory),
  }
  const tools = new Map([...(await prepareTools(builtInTools)), ...ownTools])
  const outbound = createOutbound(settings.RUNLORE_ALLOW_HOSTS)
  const reach = { outbound, env: options.env }
  const services: WorkerServices = {
    log,
    scope,
    meter,
    agents,
    tools: withToolHooks(tools, config.plugins),
    catalog: withCatalogHooks(createCatalog({ log, reach, scope, defaultModels }), config.plugins),
    limits: config.limits,
    memory,
    retention: config.retention,
    schedules: config.schedules,
    webhooks: { log, outbound, env: options.env },
    tracing,
    handlers: config.handlers,
  }

  const closing = new AbortController()
  setMaxListeners(0, closing.signal)
  const workers: Promise<Worker>[] = []
  const started: Worker[] = []
  let retired: Promise<unknown> | undefined
  let closed: Promise<void> | undefined

  async function whyNotReady(): Promise<string | undefined> {
    if (closing.signal.aborted) return 'shutting_down'
    if (started.some((worker) => worker.hasRefusedQueue())) return 'job_queue_refused'
    const isStale = started.some((worker) => !worker.isDraining() && !worker.isAlive())
    return (await troubleOf(log)) ?? (isStale ? 'heartbeat_stale' : undefined)
  }

  async function drain(): Promise<void> {
    closing.abort()
    await Promise.allSettled(workers.map(async (worker) => (await worker).stop()))
  }

  async function retire(): Promise<void> {
    await (retired ??= drain()
      .then(() => Promise.all([gates.close(), outbound.close(), flushUses(log), spans.close()]))
      .then(() => Promise.all(servers.map((server) => server.close()))))
  }

  return {
    config,
    settings,
    database,
    services,
    closing: closing.signal,
    async register() {
      for (const { detail, fix } of findMisspellings(config)) logger.warn(`${detail} ${fix}`)
      // Handlers first: a run accepted for a known agent must find its handler subscribed.
      await subscribe(log.sql, scope, createHandlers(services))
      await registerLimits(log, scope, config.limits)
      await registerAgents(log, scope, Array.from(agents.values()))
      if (!scope) await registerSchedules(services)
    },
    createApi: (adminKey = settings.RUNLORE_API_KEY) =>
      createApi({
        log,
        memory,
        erasure,
        scheduling: services,
        registry: { log, reach, agents, tools },
        adminKey,
        limits: config.limits,
        quotas: config.models,
        replayRules: createReplayRules(services),
        outbound,
        metrics: createMetrics(log),
        version: VERSION,
        corsOrigins: config.cors.origins ?? settings.RUNLORE_CORS_ORIGINS,
        mcpSandbox: config.mcp.runCode ? sandbox : undefined,
        onlyApp: options.scratchApp,
        closing: closing.signal,
        whyNotReady,
      }),
    startWorker({ concurrency = settings.RUNLORE_CONCURRENCY, only } = {}) {
      for (const id of Object.keys(config.models)) {
        const obstacle = models.check(id)
        if (obstacle)
          logger.warn(`There is a quota under \`models\` that has no effect. ${obstacle}`)
      }
      const executesRuns = only?.some((name) => name === 'run' || name === RUN_HANDLER) ?? true
      const ready = [
        gates.start({ deploy: !options.scratchApp }),
        ...(executesRuns ? servers.map((server) => server.start()) : []),
      ]
      const worker = Promise.all(ready).then(() =>
        startWorker(services, {
          concurrency,
          only,
          isCommand: options.isCommand,
          heartbeatTimeoutSeconds: settings.RUNLORE_HEARTBEAT_TIMEOUT_SECONDS,
          drainSeconds: settings.RUNLORE_DRAIN_SECONDS,
          version: VERSION,
        }),
      )
      workers.push(worker)
      worker.then((each) => started.push(each)).catch(() => {})
      return worker
    },
    async startEval(id, { app, concurrency }) {
      await Promise.all([gates.joinAsGuest(), ...servers.map((server) => server.start())])
      const worker = startEvalWorker(services, id, {
        concurrency,
        heartbeatTimeoutSeconds: settings.RUNLORE_HEARTBEAT_TIMEOUT_SECONDS,
        drainSeconds: 0,
        version: VERSION,
      })
      workers.push(worker)
      await worker
      const judge = { app, agents: [], purpose: 'judge' as const }
      return {
        log,
        scorers: config.scorers,
        defaultModels,
        judgeModels: (onCost) => billedModels(log, meter, models, judge, onCost),
      }
    },
    whyNotReady,
    drain,
    retire,
    close: () => (closed ??= retire().then(() => database.close())),
  }
}
