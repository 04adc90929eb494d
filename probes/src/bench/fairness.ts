// How long one app's run waits while another app's backlog keeps every slot busy.
import { setTimeout as sleep } from 'node:timers/promises'
import { enqueue, median, until } from './load.ts'
import { SLOW_MODEL_MS } from './models.ts'
import { heading, report, withRig } from './rig.ts'

const BACKLOG = 100_000
const TRIES = 11

export async function main(): Promise<void> {
  heading(`A run behind ${BACKLOG} of another app, on a model that takes 2 s`)
  await withRig(async (rig) => {
    const { sql } = rig
    await rig.runlore('worker')
    await enqueue(sql, 'slow', BACKLOG)
    const waits: number[] = []
    while (waits.length < TRIES) {
      // At another point of the slots' cycle each time.
      await sleep(500 + (waits.length * SLOW_MODEL_MS) / TRIES)
      const request = sql.json({ app: 'other', agent: 'slow', input: 'Hi' })
      const [{ id }] = await sql<[{ id: string }]>`select runlore.enqueue_run(${request}) as id`
      await until(async () => {
        const started = await sql<{ ms: number }[]>`
          select date_part('epoch', started_at - created_at) * 1000 as ms
          from runlore.runs where id = ${id} and started_at is not null`
        waits.push(...started.map(({ ms }) => ms))
        return started.length > 0
      })
    }
    const longest = Math.max(...waits)
    report('Until it starts, the median', `${median(waits).toFixed(0)} ms`)
    report(`The longest of ${TRIES}`, `${longest.toFixed(0)} ms`, {
      text: 'two model calls',
      met: longest <= 2 * SLOW_MODEL_MS,
    })
  })
}
