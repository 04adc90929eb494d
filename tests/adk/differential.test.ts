import {
  type BaseSessionService,
  createEvent,
  DatabaseSessionService,
  type Session,
} from '@google/adk'
import { PostgreSqlDriver } from '@mikro-orm/postgresql'
import { createTestDatabase, hasRealPostgres } from '@runlore/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startWorld } from '../support/world.ts'
import { servicesAt } from './support.ts'

const SEEDS = (process.env['ADK_SEEDS'] ?? '1,2').split(',').map(Number)
const STEPS = 200
/** Events are dated from here on, and so after the creation of any session. */
const EPOCH = Date.parse('2100-01-01T00:00:00Z')
const KEYS = ['a', 'b', 'user:a', 'user:b', 'app:a', 'temp:a', 'app:user:a', '键']
const VALUES = [null, 0, -1.5, true, '', 'é😀', [1, [2]], { x: { y: 1 } }, { z: 2 }]

async function startReference() {
  // The driver is a patch release behind the core that ADK installs.
  vi.stubEnv('MIKRO_ORM_ALLOW_VERSION_MISMATCH', '1')
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  const clientUrl = database.env['DATABASE_URL']
  const service = new DatabaseSessionService({ driver: PostgreSqlDriver, clientUrl })
  await service.init()
  onTestFinished(() => (service as unknown as { orm: { close(): Promise<void> } }).orm.close())
  return service
}

/** The same seed makes the same choices, for as long as the service gives the same results. */
function createPlayer(service: BaseSessionService, seed: number) {
  let state = seed
  const below = (n: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * n)
  }
  const pick = <T>(options: readonly T[]) => options[below(options.length)]!
  const delta = () =>
    Object.fromEntries(
      Array.from({ length: below(4) }, () => [pick(KEYS), structuredClone(pick(VALUES))]),
    )
  // Each service has its own clock, so only the times of events can be compared.
  const view = (session?: Session) =>
    session && { ...session, lastUpdateTime: Math.max(session.lastUpdateTime, EPOCH) }
  const held: Session[] = []
  const hold = (session?: Session) => {
    if (session) held.push(session)
    return view(session)
  }

  async function append(step: number) {
    const session = pick(held.slice(-4))
    const event = createEvent({
      id: below(8) === 0 && session.events.length > 0 ? pick(session.events).id : `e${step}`,
      author: pick(['user', 'agent']),
      // Now and then out of order, but never tied: ADK leaves the order of ties to its database.
      timestamp: EPOCH + (step + 10 - pick([0, 0, 0, 0, 7.5])) * 2000,
      partial: below(10) === 0,
      content: { role: 'user', parts: [{ text: `text ${step}` }] },
      actions: { stateDelta: delta() },
    })
    return [await service.appendEvent({ session, event }), view(session)]
  }

  async function list(appName: string, userId?: string) {
    const listed = await service.listSessions({
      appName,
      userId,
      order: pick(['asc', 'desc'] as const),
      limit: pick([undefined, 0, 1, 2]),
      offset: pick([undefined, 0, 1, 9]),
      page: pick([undefined, undefined, 1, 2]),
    })
    return { ...listed, sessions: listed.sessions.map(view) }
  }

  return async function play(step: number) {
    const appName = pick(['shop', 'shop', 'my shop'])
    const key = { appName, userId: pick(['ada', 'b|o/b']), sessionId: pick(['s1', 's2']) }
    const move = below(20)
    if (move < 3 || held.length === 0) {
      return hold(await service.createSession({ ...key, state: delta() }))
    }
    if (move < 12) return append(step)
    if (move < 17) {
      const config = {
        numRecentEvents: pick([undefined, undefined, 0, 1, 3]),
        afterTimestamp: pick([undefined, undefined, 0, EPOCH + below(step + 10) * 2000]),
      }
      return hold(await service.getSession({ ...key, config }))
    }
    if (move < 19) return list(appName, pick([key.userId, undefined]))
    return service.deleteSession(key)
  }
}

const outcome = (result: Promise<unknown>) =>
  result.then(
    (value) => JSON.parse(JSON.stringify({ value })),
    (error: Error) => ({ error: error.message }),
  )

test.runIf(hasRealPostgres).for(SEEDS)(
  "random operations give what ADK's database service gives (seed %i)",
  { timeout: 180_000 },
  async (seed) => {
    const ours = createPlayer(servicesAt(await startWorld()).sessions, seed)
    const theirs = createPlayer(await startReference(), seed)
    for (let step = 0; step < STEPS; step++) {
      expect(await outcome(ours(step)), `step ${step}`).toEqual(await outcome(theirs(step)))
    }
  },
)
