import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ANN, expectCleanRebuild, memoryModel, startMemory } from './support.ts'

const PHRASINGS = [
  { words: 'I live in', key: 'profile:city', op: 'assert' },
  { words: 'I moved to', key: 'profile:city', op: 'assert' },
  { words: 'I left', key: 'profile:city', op: 'retract' },
  { words: 'I like', key: 'preference:likes', op: 'assert' },
  { words: 'I like', key: 'preference:likes', op: 'assert' },
  { words: 'I no longer like', key: 'preference:likes', op: 'retract' },
]

type Said = (typeof PHRASINGS)[number] & { id: string; session: string; value: string; at: string }

interface Fact {
  key: string
  value: string
  status: string
  validFrom: string
  validTo: string | null
  sources: { messageId: string }[]
}

/** The facts that these messages give, read once in the order they were said. */
function reference(messages: Said[]): Fact[] {
  const facts: Fact[] = []
  for (const { id, key, op, value, at } of messages.toSorted((a, b) => a.at.localeCompare(b.at))) {
    const open = facts.filter((fact) => fact.key === key && fact.status === 'active')
    const same = open.find((fact) => fact.value === value)
    if (op === 'retract') {
      if (same) Object.assign(same, { status: 'retracted', validTo: at })
    } else if (same) {
      same.sources.push({ messageId: id })
    } else {
      if (key === 'profile:city' && open[0]) {
        Object.assign(open[0], { status: 'superseded', validTo: at })
      }
      const sources = [{ messageId: id }]
      facts.push({ key, value, status: 'active', validFrom: at, validTo: null, sources })
    }
  }
  return facts
}

function createRandom(seed: number) {
  let state = seed * 7919
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit
  return { below, pick: <T>(list: T[]) => list[below(list.length)] as T }
}

test.for([1, 2, 3, 4])(
  'any deliveries and deletions end in the same facts: seed %i',
  async (seed) => {
    const { below, pick } = createRandom(seed)
    const world = await startMemory()
    // Each call of the model waits here, to be answered or failed in the seed's order.
    const waiting: ((fails: boolean) => void)[] = []
    world.scripts.facts = async (request) => {
      const fails = await new Promise<boolean>((resolve) => waiting.push(resolve))
      return fails ? { status: 503 } : memoryModel(request)
    }
    const answerOne = (fails: boolean) => waiting.splice(below(97) % waiting.length, 1)[0]?.(fails)
    async function settle() {
      await waitFor(async () => {
        answerOne(false)
        const { pending, running } = await world.get('/v1/outbox/stats')
        return pending + running === 0
      })
    }
    const send = ({ id, session, words, value, at }: Said) =>
      world.record(session, [{ id, content: `${words} ${value}`, createdAt: at }])
    const expectReference = async () => {
      await settle()
      const facts: Fact[] = await world.facts('ann', '?status=all')
      expect(facts.filter(({ status }) => status !== 'invalidated')).toMatchObject(reference(alive))
    }

    let alive: Said[] = []
    let sent: Said[] = []
    for (let step = 0; step < 70; step++) {
      const choice = alive.length < 3 ? 0 : below(20)
      const target = pick(alive)
      if (choice < 9) {
        const at = new Date(Date.UTC(2025, 0, 1 + below(300), 0, step)).toISOString()
        const value = pick(['Oslo', 'Bergen', 'Rome'])
        const said = { ...pick(PHRASINGS), id: `m${step}`, session: `s${below(5)}`, value, at }
        alive.push(said)
        sent.push(said)
        await send(said)
      } else if (choice < 13) {
        answerOne(choice === 12)
      } else if (choice === 13) {
        await send(pick(sent))
      } else if (choice === 14) {
        await world.post(`${ANN}/sessions/${target.session}/remember`)
      } else if (choice === 15) {
        await world.post('/v1/outbox/replay', { status: 'done' })
      } else if (choice < 18) {
        await world.ok('DELETE', `${ANN}/sessions/${target.session}/messages/${target.id}`)
        alive = alive.filter((said) => said !== target)
      } else if (choice === 18) {
        await world.ok('DELETE', `${ANN}/sessions/${target.session}`)
        alive = alive.filter(({ session }) => session !== target.session)
        sent = sent.filter(({ session }) => session !== target.session)
      } else {
        await expectReference()
        const [fact] = await world.facts('ann')
        if (fact) await world.ok('DELETE', `${ANN}/memories/${fact.id}`)
        const sources = (fact as Fact | undefined)?.sources ?? []
        alive = alive.filter(({ id }) => !sources.some(({ messageId }) => messageId === id))
      }
    }
    await expectReference()
    expect((await world.get('/v1/outbox/stats')).dead).toBe(0)
    await expectCleanRebuild(world)
  },
)
