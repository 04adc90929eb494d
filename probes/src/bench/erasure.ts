// A dozen erasures at once in large sessions, and what another app's requests meet meanwhile.
import { median, timed, untilDrained } from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { TURN } from './tool-turn.ts'

const USERS = 12
const THOUSANDS = 5

export async function main(): Promise<void> {
  heading(`${USERS} erasures at once, in sessions of ${THOUSANDS},000 indexed messages`)
  await withRig(measure)
}

async function measure(rig: Rig): Promise<void> {
  const { api } = await rig.runlore('start')
  const sessions = Array.from({ length: USERS }, (_, user) => `/v1/users/u${user}/sessions/s`)
  for (const session of sessions) {
    for (let from = 0; from < THOUSANDS * 1000; from += 1000) {
      const messages = Array.from({ length: 1000 }, (_, index) => ({
        id: `m${from + index}`,
        role: 'user',
        content: `This is line ${from + index} of a long talk.`,
      }))
      await api.call('POST', `${session}/messages`, { messages, memory: 'index' })
    }
  }
  await untilDrained(rig.sql)

  for (const [what, suffix] of Object.entries({ message: '/messages/m500', session: '' })) {
    let isDone = false
    const replies = Promise.all(
      sessions.map((path) => timed(() => api.call('DELETE', path + suffix))),
    )
    const whole = timed(() => replies.then(() => untilDrained(rig.sql))).finally(
      () => (isDone = true),
    )
    const others: number[] = []
    while (!isDone) others.push(await timed(() => api.call('POST', '/v1/runs?wait=30', TURN)))
    const slowest = Math.max(...(await replies))
    report(
      `A ${what}: last reply, all done`,
      `${slowest.toFixed(0)} ms, ${(await whole).toFixed(0)} ms`,
    )
    report(
      '  A run meanwhile: median, longest',
      `${median(others).toFixed(0)} ms, ${Math.max(...others).toFixed(0)} ms`,
    )
  }
}
