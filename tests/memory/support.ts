import type { RunloreConfig } from '@runlore/cli'
import { rebuild } from '@runlore/log'
import type { ModelRequest, Reply } from '@runlore/testing'
import { expect } from 'vitest'
import { createUpkeep } from '../../packages/memory/src/index.ts'
import { userPath } from '../support/client.ts'
import { startWorld, type World, type WorldOptions } from '../support/world.ts'

export const ANN = userPath('ann')
export const DAY = 86_400
export const EMBEDDER = { RUNLORE_EMBEDDING_MODEL: 'compatible:small' }

const RULES = [
  [/I (?:live in|moved to) (\w+)/g, 'assert', 'profile:city'],
  [/I left (\w+)/g, 'retract', 'profile:city'],
  [/I'm allergic to (\w+)/g, 'assert', 'constraint:allergy'],
  [/I like (\w+)/g, 'assert', 'preference:likes'],
  [/I no longer like (\w+)/g, 'retract', 'preference:likes'],
] as const

type Texts = { text: string }[]
export const documentOf = (request: ModelRequest) => JSON.parse(request.lastUserText)
export const factsReply = (...facts: object[]): Reply => ({ text: JSON.stringify({ facts }) })

/** A memory model that goes by rules. Its summary repeats every message, so nothing hides. */
export function memoryModel(request: ModelRequest): Reply {
  if (request.schemaName === 'episode') {
    const summary = (documentOf(request).messages as Texts).map(({ text }) => text).join(' | ')
    return { text: JSON.stringify({ title: 'Talk', summary }) }
  }
  const facts = (documentOf(request).newMessages as Texts).flatMap(({ text }) =>
    RULES.flatMap(([pattern, op, key]) =>
      Array.from(text.matchAll(pattern), ([quote, value]) => ({ op, key, value, quote })),
    ),
  )
  return factsReply(...facts)
}

type Script = (request: ModelRequest) => Reply | Promise<Reply>

/** A world with the verbs of these tests. All of them are about the user Ann. */
export async function startMemory(config: RunloreConfig = {}, options: WorldOptions = {}) {
  const world = await startWorld(config, options)
  const scripts: Record<'agent' | 'facts' | 'episode', Script> = {
    agent: () => ({ text: 'Noted.' }),
    facts: memoryModel,
    episode: memoryModel,
  }
  const kindOf = ({ schemaName }: ModelRequest) => (schemaName ?? 'agent') as keyof typeof scripts
  world.model.script = (request) => scripts[kindOf(request)](request)

  const record = (session: string, messages: (string | object)[], more: object = {}) =>
    world.post(`${ANN}/sessions/${session}/messages`, {
      messages: messages.map((message) => ({
        role: 'user',
        ...(typeof message === 'string' ? { content: message } : message),
      })),
      ...more,
    })
  const search = async (query: string, more: object = {}): Promise<Found[]> =>
    (await world.post(`${ANN}/memories/search`, { query, ...more })).data
  const settled = async <T>(work: Promise<T>) => {
    const result = await work
    await world.drained()
    return result
  }
  return {
    ...world,
    scripts,
    record,
    search,
    calls: (kind: keyof typeof scripts) =>
      world.model.requests.filter((request) => kindOf(request) === kind),
    /** Records messages, and waits for all that follows. */
    say: (...request: Parameters<typeof record>) => settled(record(...request)),
    chat: (sessionId: string, input: string, more: object = {}) =>
      settled(world.run({ userId: 'ann', sessionId, input, ...more })),
    erase: (path: string) => settled(world.ok('DELETE', ANN + path)),
    remember: (session: string) => settled(world.post(`${ANN}/sessions/${session}/remember`)),
    async consolidate() {
      const { id } = await settled(world.post(`${ANN}/consolidations`))
      return world.get(`${ANN}/consolidations/${id}`)
    },
    values: async (query = ''): Promise<string[]> =>
      (await world.facts('ann', query)).map((fact: { value: string }) => fact.value),
    found: async (query: string, more: object = {}) =>
      (await search(query, more)).map(({ content }) => content),
    episodes: async () => (await world.get(`${ANN}/episodes`)).data,
    status: () => world.get(`${ANN}/memories/status`),
    upkeep: () => settled(upkeepOf(world)),
  }
}

export type Memory = Awaited<ReturnType<typeof startMemory>>

interface Found {
  kind: string
  id: string
  memoryId: string
  content: string
  score: number
}

export const upkeepOf = ({ runtime }: Pick<World, 'runtime'>) =>
  createUpkeep(runtime.services.memory, '', new AbortController().signal)()

/** Holds up whoever passes it until it is opened. */
export function createGate() {
  const [reached, opened] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  return {
    reached: reached.promise,
    open: opened.resolve,
    pass() {
      reached.resolve()
      return opened.promise
    },
  }
}

/** The tables, ours and graphile-worker's, in which any row has this text. */
export async function tablesWith({ sql }: Pick<World, 'sql'>, text: string) {
  const tables = await sql<{ name: string }[]>`
    select schemaname || '.' || tablename as name from pg_tables where schemaname like 'runlore%'`
  const scans = tables.map(
    ({ name }) => `select '${name}' as name from ${name} scanned where scanned::text ilike $1`,
  )
  const rows = await sql.unsafe(scans.join(' union '), [`%${text}%`])
  return rows.map(({ name }) => name)
}

export async function expectCleanRebuild({ log }: Pick<World, 'log'>) {
  expect((await rebuild(log, { check: true, by: 'test' })).differences).toEqual([])
}
