import { once } from 'node:events'
import type { Event, Prompt, Run } from '@runlore/contracts'
import { type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { type Random, seeded } from '../../probes/src/crash/random.ts'
import { anyInput } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { expectCleanRebuild } from '../tools/support.ts'
import { CLAUDE, GEMINI, OLDER_CLAUDE, OPENAI, refusals, where } from './support.ts'

const SEEDS = process.env['SEEDS']?.split(',').map(Number) ?? [1, 2, 3, 4]
const TURNS = 30
const SESSION = '/v1/users/ada/sessions/s'
const MODELS = [OPENAI, CLAUDE, GEMINI, OLDER_CLAUDE]

/** Every text of a session has a word like this, so that a prompt can be compared in any format. */
const MARKS = /mark\d+x/g

function createSession(random: Random) {
  let count = 0
  const mark = () => `mark${++count}x`
  const pick = <T>(...choices: T[]) => choices[random.between(0, choices.length)]!
  const chance = (percent: number) => random.between(0, 100) < percent
  return { mark, pick, chance }
}

type Session = ReturnType<typeof createSession>

function configOf({ mark }: Session) {
  const agent = {
    instructions: 'The plan is {{state.plan}}.',
    tools: ['look', 'dump', 'crash', 'pay', 'plan', 'pick'],
    settings: { reasoning: 'low' },
    contextTokens: 2500,
    compactAtTokens: 5000,
    retryForSeconds: 0,
    maxSteps: 8,
  }
  // Each model comes first once, with the others as its fallbacks.
  const agents = MODELS.map((_, first) => [
    `a${first}`,
    {
      ...agent,
      stream: first % 2 === 0,
      model: [...MODELS.slice(first), ...MODELS.slice(0, first)],
    },
  ])
  const tools = {
    look: anyInput(mark),
    dump: anyInput(() => `${mark()} ${'lorem ipsum '.repeat(400)}`),
    crash: anyInput(() => Promise.reject(new Error(mark()))),
    pay: { ...anyInput(mark), needsApproval: true },
    plan: anyInput((_: unknown, { state }: { state: { plan?: string } }) => (state.plan = mark())),
    pick: { kind: 'client', inputSchema: { type: 'object' } },
  }
  return { agents: Object.fromEntries(agents), tools }
}

function inputOf({ mark, pick }: Session) {
  const text = { type: 'text', text: mark() }
  const file = (mediaType: string, data: string) => [text, { type: 'file', mediaType, data }]
  return pick<unknown>(
    text.text,
    text.text,
    file('image/png', 'iVBORw0KGgoAAAANSUhEUg=='),
    file('application/pdf', 'JVBERi0xLjQK'),
    file('text/csv', 'YSxiCjEsMg=='),
    [text, { type: 'image', image: 'https://files.example.com/cat.png' }],
  )
}

function replyOf({ mark, pick, chance }: Session): Reply {
  if (chance(15))
    return pick<Reply>(
      { status: 503 },
      { reasoning: 'Hm.' },
      { text: 'So', finishReason: 'content-filter' },
    )
  const reasoning = 'Let me think.'
  if (chance(35)) return { reasoning, text: mark() }
  const call = () => ({
    name: pick('look', 'look', 'dump', 'dump', 'crash', 'pay', 'plan', 'pick', 'orders.lookup'),
    id: pick(undefined, 'call_0', 'functions.look:0'),
    input: chance(10) ? '{"broken' : { note: mark() },
  })
  return {
    reasoning,
    text: pick(undefined, ' ', mark()),
    toolCalls: pick([call()], [call(), call()]),
  }
}

/** Answers whatever the run waits for, or leaves it waiting. */
async function settle(world: World, accepted: Run, session: Session): Promise<void> {
  const { mark, chance } = session
  for (;;) {
    const run: Run = await world.ended(accepted)
    const [open] = run.waitingOn
    if (!open || chance(10)) return
    if (chance(10)) await world.post(`/v1/runs/${run.id}/cancel`)
    else if (chance(20))
      await world.accept({ ...where, agent: run.agent, input: mark(), ifBusy: 'steer' })
    else if (open.for === 'approval')
      await world.post(`/v1/approvals/${open.id}`, { approved: chance(50) })
    else
      await world.post(`/v1/runs/${run.id}/tool-results`, { toolCallId: open.id, output: mark() })
  }
}

const marksIn = (...values: unknown[]) => JSON.stringify(values).match(MARKS) ?? []

function marksShown({ instructions, messages }: Prompt): string[] {
  return marksIn(instructions, messages)
}

function marksSent({ system, messages }: ModelRequest): string[] {
  return marksIn(system, messages)
}

test.each(SEEDS)(
  'seed %i: no provider refuses a random session, and each prompt can be read back',
  async (seed) => {
    const session = createSession(seeded(seed))
    const { mark, pick, chance } = session
    const world = await startWorld(configOf(session) as never)
    await world.post('/v1/users/ada/memories', { key: 'profile:city', value: mark() })

    // A reply's tokens are its number, which leads from a step's event to the request that it answered.
    const answered: ModelRequest[] = []
    let current: Promise<Run>
    world.model.script = async (request) => {
      if (request.schemaName === 'facts') return { text: '{"facts": []}' }
      if (request.schemaName) return { text: '{"title": "Talk", "summary": "Talk."}' }
      if (request.system.startsWith('Summarise')) return { text: mark() }
      const { id, agent } = await current
      if (chance(10))
        await world.accept({ ...where, agent, input: inputOf(session), ifBusy: 'steer' })
      if (chance(3))
        await Promise.all([once(request.signal, 'abort'), world.post(`/v1/runs/${id}/cancel`)])
      return {
        ...replyOf(session),
        usage: { input: request.tokens.input, output: answered.push(request) },
      }
    }

    const erased = new Set<string>()
    const checked = new Set<string>()
    async function checkPrompts(again: boolean): Promise<void> {
      for (const run of (await world.get('/v1/runs?limit=1000')).data as Run[]) {
        if (!again && checked.has(run.id)) continue
        if (run.finishedAt) checked.add(run.id)
        for (const event of (await world.events(run)) as Event[]) {
          if (event.type !== 'model.completed') continue
          const request = answered[event.data.usage.outputTokens - 1]!
          const prompt: Prompt = await world.get(
            `/v1/runs/${run.id}/prompt?step=${event.data.step}`,
          )
          const [shown, wasSent] = [marksShown(prompt), marksSent(request)]
          expect(prompt.model).toBe(event.data.model)
          expect(shown.filter((each) => erased.has(each))).toEqual([])
          if (again && erased.size > 0) continue
          expect(shown).toEqual(wasSent)
          expect(prompt.tools.map(({ name }) => name)).toEqual(request.tools)
        }
      }
    }

    async function eraseOne(): Promise<void> {
      const { data } = await world.get(`${SESSION}/messages?limit=1000`)
      const message = pick<{ id: string; role: string; content: unknown }>(...data.slice(-12))
      await world.ok('DELETE', `${SESSION}/messages/${message.id}`)
      if (message.role !== 'tool') for (const each of marksIn(message.content)) erased.add(each)
      await waitFor(async () => (await world.get('/v1/outbox/stats')).running === 0)
    }

    for (let turn = 0; turn < TURNS; turn++) {
      const agent = `a${pick(...MODELS.keys())}`
      current = world.accept({ ...where, agent, input: inputOf(session), ifBusy: 'interrupt' })
      await settle(world, await current, session)
      await checkPrompts(false)
      if (turn === TURNS / 3) await checkPrompts(true)
      if (chance(10)) {
        const messages = [
          {
            role: pick('user', 'assistant', 'system'),
            content: mark(),
            stateDelta: { plan: mark() },
          },
        ]
        await world.post(`${SESSION}/messages`, { messages })
      }
      if (turn > TURNS / 3 && chance(25)) {
        const run: Run = await world.ended(await current)
        if (!run.finishedAt) await world.post(`/v1/runs/${run.id}/cancel`)
        await checkPrompts(false)
        await eraseOne()
      }
    }
    await checkPrompts(true)
    expect(refusals(world)).toEqual([])
    expect(new Set(answered.map(({ model }) => model)).size).toBe(MODELS.length)
    await expectCleanRebuild(world)
  },
  120_000,
)
