import { type ModelRequest, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { seeded } from '../../probes/src/crash/random.ts'
import { inline } from '../files/support.ts'
import { expectCleanRebuild } from '../memory/support.ts'
import { startShop } from './support.ts'

const RUNS = Number(process.env['RUNS'] ?? 40)
const CALLS = [
  'look',
  'count',
  'count',
  'add',
  'pay',
  'ask',
  'long',
  'broken',
  'helper',
  'unknown',
  'search_memory',
  'search_knowledge',
]

test(
  'forks of random runs send the same prompts and give the same outputs, and nothing else happens',
  { timeout: 600_000 },
  async () => {
    const random = seeded(Number(process.env['SEED'] ?? 1))
    const pick = <T>(list: T[]) => random.shuffled(list)[0]!
    const world = await startShop()
    const bodies = (requests: ModelRequest[]) =>
      requests.map(({ body }) => JSON.stringify(body, null, 1)).sort()

    /** All that a fork must not see, if it has happened after its origin. */
    async function moveOn(n: number, userId = pick(['ann', 'bob'])) {
      await world.ok('PATCH', '/v1/state', { delta: { sale: n } })
      await world.ok('PATCH', `/v1/users/${userId}/state`, { delta: { tier: `p${n}` } })
      await world.post(`/v1/users/${userId}/memories`, { key: 'profile:city', value: `Town ${n}` })
      await world.ok('PUT', '/v1/spaces/help/documents/a', {
        text: `I like to count, version ${n}.`,
      })
    }

    async function record(n: number) {
      const steps = Array.from({ length: random.between(0, 4) }, () =>
        random.shuffled(CALLS).slice(0, random.between(1, 3)).join('+'),
      )
      const text = `do: ${[...steps, ...(random.between(0, 10) === 0 ? ['refuse'] : [])].join(',')}. I like tea${n}`
      const address = random.between(0, 6)
        ? { userId: pick(['ann', 'bob']), sessionId: pick(['s', 't']) }
        : undefined
      const request = { agent: pick(['shop', 'shop', 'desk']), ...address, context: { plan: n } }
      const input = random.between(0, 5)
        ? text
        : [{ type: 'text', text }, inline(`File ${n}`, 'a.txt', 'text/plain')]
      const { id } = await world.accept({ ...request, input })
      return waitFor(async () => {
        const run = await world.get(`/v1/runs/${id}?wait=20`)
        if (run.waitingOn.length > 0 && random.between(0, 2)) await moveOn(-n, address?.userId)
        if (run.waitingOn.length > 0 && address && random.between(0, 2)) {
          await world.accept({ ...request, input: `Also, I live in Oslo${n}`, ifBusy: 'steer' })
        }
        for (const open of run.waitingOn) {
          await (open.for === 'client'
            ? world.post(`/v1/runs/${id}/tool-results`, { toolCallId: open.id, output: n })
            : world.post(`/v1/approvals/${open.id}`, { approved: random.between(0, 3) > 0 }))
        }
        return run.finishedAt && run
      })
    }

    const recorded = []
    for (let n = 0; n < RUNS; n++) {
      if (n % 3 === 0) await moveOn(n)
      recorded.push(await world.sentDuring(() => record(n)))
    }
    await moveOn(RUNS)
    await world.advanceClock(3 * 86_400)
    await world.drained()
    const sessions = () =>
      world.sql`select id, last_seq from runlore.streams where kind in ('session', 'app') order by id`
    const remembered = () =>
      world.sql`select event_id from runlore.memory_items where kind <> 'episode' order by 1`
    const before = [await sessions(), await remembered(), world.effects.length]

    for (const [run, sent] of recorded) {
      const same = {
        status: run.status,
        output: run.output,
        steps: run.steps,
        sources: run.sources,
      }
      const [fork, again] = await world.sentDuring(() => world.fork(run))
      expect(bodies(again)).toEqual(bodies(sent))
      expect(fork).toMatchObject({ ...same, forkedFrom: { runId: run.id, keepSteps: 0 } })
      expect(await world.get(`/v1/runs/${fork.id}/prompt`)).toEqual(
        await world.get(`/v1/runs/${run.id}/prompt`),
      )

      // From a later step, and of the fork in its turn.
      const keepSteps = random.between(0, run.steps + 1)
      const [later, rest] = await world.sentDuring(() =>
        world.fork(pick([run, fork]), { keepSteps }),
      )
      const own = (requests: ModelRequest[]) =>
        requests.filter(({ system }) => system.startsWith('Shop'))
      expect(bodies(own(rest))).toEqual(
        bodies(own(sent).slice(keepSteps, keepSteps + own(rest).length)),
      )
      expect(later).toMatchObject({ status: run.status, output: run.output, steps: run.steps })
    }
    expect([await sessions(), await remembered(), world.effects.length]).toEqual(before)
    const all = JSON.stringify(recorded.flatMap(([, sent]) => bodies(sent)))
    for (const seen of [
      '<memory>',
      '<knowledge>',
      'Also, I live',
      'Helper',
      'truncated',
      'denied',
      'File ',
    ]) {
      expect(all).toContain(seen)
    }
    await expectCleanRebuild(world)
  },
)
