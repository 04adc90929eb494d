// 100 clients that each create, append to, get and list sessions, at a set pace.
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { type Api, median, quantile, ROUNDS } from './load.ts'
import { heading, report, withRig } from './rig.ts'

const CLIENTS = 100
const PER_SECOND = 550

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seconds: { type: 'string', default: '60' } } })
  heading(`Sessions, ${CLIENTS} clients for ${values.seconds} s`)
  await withRig(async (rig) => {
    const { api } = await rig.runlore('start')
    await applyLoad(api, 'warm-up', 5)
    const rounds = []
    while (rounds.length < ROUNDS)
      rounds.push(await applyLoad(api, `round-${rounds.length}`, Number(values.seconds)))
    const [rate, p99] = [
      median(rounds.map((round) => round.rate)),
      median(rounds.map((round) => round.p99)),
    ]
    const errors = Math.max(...rounds.map((round) => round.errors))
    report('Requests a second', rate.toFixed(0), { text: '500', met: rate > 500 })
    report('p99', `${p99.toFixed(1)} ms`, { text: '50 ms', met: p99 < 50 })
    report('Errors', `${(errors * 100).toFixed(2)}%`, { text: '0.1%', met: errors < 0.001 })
  })
}

async function applyLoad(
  api: Api,
  name: string,
  seconds: number,
): Promise<{ rate: number; p99: number; errors: number }> {
  const gapMs = (CLIENTS * 1000) / PER_SECOND
  const started = performance.now()
  const times: number[] = []
  let failed = 0

  async function client(number: number): Promise<void> {
    const userId = `${name}-${number}`
    for (let step = 0; step * gapMs < seconds * 1000; step++) {
      const due = started + (step + number / CLIENTS) * gapMs
      await sleep(Math.max(due - performance.now(), 0))
      // From when it was due, so that a slow reply is also charged for the requests that it delays.
      await request(api, userId, step).catch(() => failed++)
      times.push(performance.now() - due)
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)))
  return {
    rate: (times.length * 1000) / (performance.now() - started),
    p99: quantile(times, 0.99),
    errors: failed / times.length,
  }
}

function request(api: Api, userId: string, step: number): Promise<unknown> {
  const sessions = `/v1/users/${userId}/sessions`
  const id = `session${Math.floor(step / 4)}`
  if (step % 4 === 0) return api.call('POST', sessions, { id, state: { topic: 'travel' } })
  if (step % 4 === 1) {
    const messages = [{ role: 'user', content: 'Book me a train to Bergen.', stateDelta: { step } }]
    return api.call('POST', `${sessions}/${id}/messages`, { messages, memory: 'none' })
  }
  return api.call(
    'GET',
    step % 4 === 2 ? `${sessions}/${id}` : `/v1/sessions?userId=${userId}&limit=20`,
  )
}
