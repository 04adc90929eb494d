import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Config, messageOf } from '@runlore/contracts'
import { type Models, toUserParts } from '@runlore/models'
import { createRunlore } from '../create-runlore.ts'
import type { RunloreConfig } from '../define.ts'
import type { Env, Settings } from '../settings.ts'
import { type Check, fail, ok } from './check.ts'
import {
  type CallApi,
  type Like,
  LIVE_STEPS,
  liveAgents,
  LIVE_TOOLS,
  spentThrough,
} from './live-steps.ts'
import { configuredModels, modelsOf } from './models.ts'

const PATIENCE_MS = 120_000

/** Calls each configured model, on the user's keys. It reads and writes none of the user's data. */
export async function* checkLive(
  config: Config,
  settings: Settings,
  env: Env,
): AsyncIterable<Check> {
  const models = modelsOf(config, env)
  const { language, embedding } = configuredModels(config, settings)
  const callable = language.filter((id) => !models.check(id) && !id.startsWith('demo:'))
  if (callable.length === 0) {
    yield fail('live', 'There is no model to call.', 'Set RUNLORE_MODEL and its key.')
  }
  const folder = await mkdtemp(join(tmpdir(), 'runlore-doctor-'))
  try {
    for (const model of callable) {
      const reached = await reach(models, model)
      if (reached.status !== 'ok') yield reached
      else yield* tryModel(usageOf(model, config, settings), config, env, folder)
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
  if (embedding && !models.check(embedding)) yield await tryEmbedder(models, embedding)
}

/** With the settings of an agent that uses it, since a provider may refuse those too. */
function usageOf(model: string, { agents }: Config, { defaultModels }: Settings): Like {
  const users = Object.values(agents).filter((agent) =>
    [agent.model ?? defaultModels].flat().includes(model),
  )
  const {
    settings,
    maxOutputTokens = 2048,
    stream = true,
  } = users.find((agent) => agent.settings) ?? users[0] ?? {}
  return { model, settings, maxOutputTokens, stream }
}

/** A wrong key or name would fail every step in the same way. */
async function reach(models: Models, model: string): Promise<Check> {
  const outcome = await models.call({
    models: [model],
    owner: 'The doctor',
    prompt: [{ role: 'user', content: toUserParts('Say OK.') }],
    maxOutputTokens: 64,
    stream: true,
    idleSeconds: PATIENCE_MS / 1000,
  })
  // A model may well spend so few tokens on reasoning alone.
  if (outcome.ok || outcome.failure.finishReason) return ok('live', model)
  return fail('live', outcome.failure.message, "Check the model's name, its key and its address.")
}

async function* tryModel(
  like: Like,
  config: Config,
  env: Env,
  dataDir: string,
): AsyncIterable<Check> {
  const { model } = like
  const apiKey = randomUUID()
  const trial = {
    dataDir,
    apiKey,
    providers: config.providers,
    prices: config.prices,
    agents: liveAgents(like),
    tools: LIVE_TOOLS,
    memory: { model, consolidation: false },
  } as RunloreConfig
  const quiet = {
    ...env,
    LOG_LEVEL: 'silent',
    OTEL_SDK_DISABLED: 'true',
    RUNLORE_DRAIN_SECONDS: '0',
  }
  const runlore = createRunlore(trial, {
    env: { ...quiet, RUNLORE_EMBEDDING_MODEL: '', RUNLORE_DIRECT_DATABASE_URL: '' },
  })
  const call: CallApi = async <T>(method: string, path: string, body?: object) => {
    const init = {
      method,
      headers: { authorization: `Bearer ${apiKey}` },
      body: JSON.stringify(body),
    }
    const response = await runlore.fetch(new Request(`http://doctor/v1${path}`, init))
    if (!response.ok) throw new Error(`${method} ${path} answered: ${await response.text()}`)
    return (await response.json()) as T
  }

  try {
    await runlore.startWorker({ concurrency: 2, only: ['run', 'memory.index'] })
    const startExtracting = (): Promise<unknown> =>
      runlore.startWorker({ concurrency: 2, only: ['memory.extract'] })
    const subject = { call, userId: randomUUID(), patienceMs: PATIENCE_MS, startExtracting }
    for (const [name, step] of LIVE_STEPS) {
      const check = await step(subject).catch((error: unknown) =>
        fail('', messageOf(error), 'Agents that use this model for the same will fail too.'),
      )
      yield { ...check, name: 'live', detail: `${model}, ${name}: ${check.detail}` }
    }
    yield ok('live', `${model}, cost: ${await spentThrough(subject)}`)
  } finally {
    await runlore.close()
  }
}

async function tryEmbedder(models: Models, model: string): Promise<Check> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const fix = "Check the model's name, its key and its address."
  try {
    const outcome = await models.embed({ model, texts: ['A small test.'], signal })
    if (!outcome.ok) return fail('live', outcome.failure.message, fix)
    return ok('live', `${model}, embedding: ${outcome.vectors[0]?.length} dimensions`)
  } catch (error) {
    return fail('live', `${model}, embedding: ${messageOf(error)}`, fix)
  }
}
