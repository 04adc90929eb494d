// Many runs at once on a model that takes 2 s, where slots and not the CPU should be the limit.
import { CONNECTIONS, median, medianOfRounds, repeat, until, untilRunsEnd } from './load.ts'
import { SLOW_MODEL_MS } from './models.ts'
import { heading, peakMegabytes, type Program, report, type Rig, withRig } from './rig.ts'

/** Each slot is used this many times in a round. */
const WAVES = 6

export async function main(): Promise<void> {
  heading('A model that takes 2 s')
  await withRig(async (rig) => {
    const api = await rig.runlore('api')
    let [megabytes, connections] = [0, 0]
    const steady: number[] = []
    const share = await medianOfRounds(() =>
      shareOfIdeal(rig, api, 1, 1000, async (worker) => {
        megabytes = Math.max(megabytes, peakMegabytes(worker.pid))
        const [{ count }] = await rig.sql<[{ count: number }]>`
          select count(*)::integer from pg_stat_activity where application_name like 'runlore%' and backend_start > (
            select max(created_at) from runlore.runs)`
        connections = Math.max(connections, count)
        steady.push(await steadyShare(rig, 1000))
      }),
    )
    report('1,000 at once, of the ideal rate', percent(share), { text: '90%', met: share >= 0.9 })
    report('The same, after the first wave', percent(median(steady)))
    report("The worker's peak memory", `${megabytes.toFixed(0)} MB`, {
      text: '600 MB',
      met: megabytes < 600,
    })
    report("The worker's connections", String(connections), { text: '20', met: connections <= 20 })

    let alone = 0
    for (const workers of [1, 2, 4]) {
      const own = await medianOfRounds(() => shareOfIdeal(rig, api, workers, 50))
      alone ||= own
      const figure = `${((own * workers * 50_000) / SLOW_MODEL_MS).toFixed(1)} a second, ${percent(own / alone)}`
      report(`${workers} × 50 slots, of linear`, figure, { text: '90%', met: own / alone >= 0.9 })
    }
  })
}

/** From the first run's start to the last one's end, on a backlog that is there beforehand. */
async function shareOfIdeal(
  rig: Rig,
  { api }: Program,
  count: number,
  slots: number,
  inspect?: (worker: Program) => Promise<void>,
): Promise<number> {
  const { sql } = rig
  const [{ since }] = await sql<[{ since: Date }]>`select now() as since`
  // Due a moment later, by when every worker is up.
  const runs = count * slots * WAVES
  const runAt = new Date(Date.now() + runs * 1.5 + count * 2000).toISOString()
  await repeat(runs, CONNECTIONS, () =>
    api.call('POST', '/v1/runs', { agent: 'slow', input: 'Hi', runAt }),
  )
  const env = { RUNLORE_CONCURRENCY: String(slots) }
  const workers = await Promise.all(Array.from({ length: count }, () => rig.runlore('worker', env)))
  await until(async () => Date.now() > Date.parse(runAt) + WAVES * SLOW_MODEL_MS)
  await untilRunsEnd(sql)
  for (const worker of workers) await inspect?.(worker)
  await Promise.all(workers.map((worker) => worker.stop()))
  const [{ seconds }] = await sql<[{ seconds: number }]>`
    select date_part('epoch', max(finished_at) - min(started_at)) as seconds from runlore.runs where created_at >= ${since}`
  return (WAVES * SLOW_MODEL_MS) / 1000 / seconds
}

/** Of the latest round, from the middle of its second wave's starts to the middle of its last's. */
async function steadyShare({ sql }: Rig, slots: number): Promise<number> {
  const rows = await sql<{ at: Date }[]>`
    select started_at as at from runlore.runs order by 1 desc limit ${slots * WAVES}`
  const middleOf = (wavesAgo: number): number => Number(rows[(wavesAgo + 0.5) * slots]?.at)
  return ((WAVES - 2) * SLOW_MODEL_MS) / (middleOf(0) - middleOf(WAVES - 2))
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`
}
