import { setTimeout as sleep } from 'node:timers/promises'
import { unlessAborted } from '@runlore/contracts'
import { inputOf } from './model.ts'
import { clientOf, withTargets } from './targets.ts'

/** Times the way from kill -9 of a worker in a model call to the same call from another worker. */
export function timeTakeovers(
  count: number,
  signal: AbortSignal,
  say: (line: string) => void,
): Promise<void> {
  return withTargets({}, async (targets) => {
    const { fleet, model } = targets
    await fleet.start()
    const client = clientOf(targets, signal)
    for (let order = 1; order <= count; order++) {
      const nextCall = () =>
        unlessAborted(
          model.hold((call) => call.order === order),
          signal,
        )
      const request = { agent: 'clerk', input: inputOf(order) }
      const [first] = await Promise.all([nextCall(), client.post('/v1/runs', request, `${order}`)])
      // Anywhere between two heartbeats.
      await sleep(Math.random() * 1000)

      const killedAt = performance.now()
      const takeover = nextCall().then((second) => {
        say(`takeover ${order}: ${((performance.now() - killedAt) / 1000).toFixed(1)} s`)
        second.release()
      })
      const worker = fleet.workers.find(({ caller }) => caller === first.caller)
      await Promise.all([takeover, worker?.replace()])
    }
  })
}
