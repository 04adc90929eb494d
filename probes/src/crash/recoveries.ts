import { unlessAborted } from '@runlore/contracts'
import { type FaultName, FAULTS } from './faults.ts'
import { driveSession } from './load.ts'
import { seeded } from './random.ts'
import { clientOf, withTargets } from './targets.ts'

const TIMED: FaultName[] = ['silence every connection', 'fill the disk', 'promote a standby']
const RUNS = 12

/** Times the way from a database that works again to the end of the runs that were under way. */
export function timeRecoveries(
  count: number,
  signal: AbortSignal,
  say: (line: string) => void,
): Promise<void> {
  return withTargets({}, async (targets) => {
    await targets.fleet.start()
    const client = clientOf(targets, signal)
    const random = seeded(1)
    let order = 0
    for (const name of TIMED) {
      const seconds: string[] = []
      while (seconds.length < count) {
        let runs: Promise<void>[] = []
        const load = (): void => {
          runs = Array.from({ length: RUNS }, () => driveSession(client, [++order], []))
          for (const run of runs) run.catch(() => {})
        }
        await unlessAborted(FAULTS[name](targets, random, load), signal)
        const mendedAt = performance.now()
        await Promise.all(runs)
        seconds.push(((performance.now() - mendedAt) / 1000).toFixed(1))
      }
      say(`${name}: ${seconds.join(', ')} s`)
    }
  })
}
