import { setTimeout as sleep } from 'node:timers/promises'
import type { AgentConfig, Event, Fact, OutboxRow, Page, Run, UsageRow } from '@runlore/contracts'
import { z } from 'zod'
import { type Check, ok, warn } from './check.ts'

export type CallApi = <T>(method: string, path: string, body?: object) => Promise<T>

export type Like = Pick<AgentConfig, 'settings' | 'maxOutputTokens' | 'stream'> & { model: string }

interface Subject {
  call: CallApi
  userId: string
  patienceMs: number
  /** Until then no extraction keeps a server with one slot from the other steps. */
  startExtracting: () => Promise<unknown>
}

/** Throws if the provider or Runlore fails. A model that merely answers badly is a warning. */
type Step = (subject: Subject) => Promise<Check>

const TRACKING_CODE = 'ZX-4471'
const CITY = 'Bergen'
const TOO_WEAK = 'The model may be too small for this. Try a larger one.'

export const LIVE_TOOLS = {
  order_status: {
    description: 'Gives the tracking code of an order',
    inputSchema: z.object({ order: z.string().describe("The order's number") }),
    execute: (): object => ({ trackingCode: TRACKING_CODE }),
  },
}

export function liveAgents(like: Like): Record<string, AgentConfig> {
  const shared = { ...like, maxSteps: 4, retryForSeconds: 10, timeoutSeconds: 120 }
  return {
    shop: {
      ...shared,
      instructions: 'You help the customers of a shop. Look orders up with your tool. Be brief.',
      tools: ['order_status'],
    },
    reader: {
      ...shared,
      instructions: 'Give the item and its quantity as JSON.',
      outputSchema: z.object({ item: z.string(), quantity: z.int() }),
      memory: false,
    },
  }
}

async function finish({ call, userId }: Subject, body: object): Promise<Run> {
  let run = await call<Run>('POST', '/runs', { userId, ...body })
  while (!run.finishedAt) run = await call<Run>('GET', `/runs/${run.id}?wait=60`)
  if (run.error && run.error.code !== 'max_steps') throw new Error(run.error.message)
  return run
}

const says = ({ output }: Run, words: string): boolean => JSON.stringify(output).includes(words)

const toolTurn: Step = async (subject) => {
  const { call, userId } = subject
  await call('POST', `/users/${userId}/memories`, {
    key: 'profile:city',
    value: CITY,
    importance: 'core',
  })
  const input = 'What is the tracking code of order 1042?'
  const run = await finish(subject, { agent: 'shop', sessionId: 'chat', input })
  const { data } = await call<Page<Event>>('GET', `/runs/${run.id}/events`)
  if (!data.some((event) => event.type === 'tool.completed' && !event.data.errorCode)) {
    return warn('', 'the model made no valid call of the tool', TOO_WEAK)
  }
  if (!says(run, TRACKING_CODE)) return warn('', "the answer lacks the tool's result", TOO_WEAK)
  return ok('', 'it called the tool, and answered with its result')
}

const memoryTurn: Step = async (subject) => {
  const input = 'Which city do I live in?'
  const run = await finish(subject, { agent: 'shop', sessionId: 'chat', input })
  const { data } = await subject.call<Page<Event>>('GET', `/runs/${run.id}/events`)
  const refusal = data.find((event) => event.type === 'model.failed' && event.data.historyRefused)
  if (refusal?.type === 'model.failed') {
    const detail = `the first turn was accepted only as plain text. ${refusal.content?.message}`
    return warn('', detail, 'Sessions go on, but without their earlier tool calls and files.')
  }
  if (!says(run, CITY)) return warn('', 'the answer lacks the fact that was recalled', TOO_WEAK)
  return ok('', 'a second turn answered from a recalled fact')
}

const structuredOutput: Step = async (subject) => {
  await finish(subject, { agent: 'reader', input: 'Please send me 3 teapots.' })
  return ok('', 'the answer matches its schema')
}

const extraction: Step = async ({ call, userId, patienceMs, startExtracting }) => {
  // The two turns would be extracted too, at a cost.
  await call('DELETE', `/users/${userId}/sessions/chat`)
  await startExtracting()
  const messages = [{ role: 'user', content: 'I am allergic to peanuts.' }]
  await call('POST', `/users/${userId}/sessions/notes/messages`, { messages })
  const deadline = Date.now() + patienceMs
  for (;;) {
    const rows = await call<Page<OutboxRow>>('GET', '/outbox?handler=memory.extract&limit=1000')
    const row = rows.data
      .filter(({ runId }) => runId === null)
      .toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))
      .at(-1)
    if (row?.status === 'done') break
    if (row && (row.status === 'dead' || row.failures > 2)) throw new Error(row.lastError ?? '')
    if (Date.now() > deadline) throw new Error(`there was no answer within ${patienceMs / 1000} s`)
    await sleep(200)
  }
  const facts = await call<Page<Fact>>('GET', `/users/${userId}/memories`)
  const found = facts.data.find(({ value }) => /peanut/i.test(value ?? ''))
  if (!found) return warn('', 'the model found no fact in "I am allergic to peanuts"', TOO_WEAK)
  return ok('', `${found.key} = ${found.value}`)
}

export const LIVE_STEPS: [name: string, Step][] = [
  ['tool', toolTurn],
  ['memory', memoryTurn],
  ['structured output', structuredOutput],
  ['extraction', extraction],
]

export async function spentThrough({ call }: Subject): Promise<string> {
  const { data } = await call<Page<UsageRow>>('GET', '/usage')
  const { calls = 0, inputTokens = 0, outputTokens = 0, costUsd = null } = data[0] ?? {}
  const price = costUsd === null ? 'no known price' : `$${costUsd.toFixed(4)}`
  return `${calls} calls, ${inputTokens + outputTokens} tokens, ${price}`
}
