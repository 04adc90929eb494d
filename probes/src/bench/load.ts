import { setTimeout as sleep } from 'node:timers/promises'
import type { Sql } from 'postgres'
import { Pool } from 'undici'

export const API_KEY = 'bench'
export const ROUNDS = Number(process.env['BENCH_ROUNDS'] ?? 3)
export const CONNECTIONS = 32

export interface Api {
  call<T>(method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string, body?: object): Promise<T>
  /** Reads a run's stream to its end, and gives the time at which the answer's first words came. */
  follow(runId: string): Promise<number>
  close(): Promise<void>
}

export function connectApi(url: string): Api {
  const pool = new Pool(url, { connections: 128 })
  const headers = { authorization: `Bearer ${API_KEY}` }
  return {
    async call<T>(method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string, body?: object) {
      const response = await pool.request({
        method,
        path,
        headers,
        body: body && JSON.stringify(body),
      })
      const text = await response.body.text()
      if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${text}`)
      return JSON.parse(text) as T
    },
    async follow(runId) {
      const path = `/v1/runs/${runId}/events`
      const { body } = await pool.request({
        method: 'GET',
        path,
        headers: { ...headers, accept: 'text/event-stream' },
      })
      let [text, firstWords] = ['', 0]
      for await (const chunk of body) {
        text += String(chunk)
        if (firstWords === 0 && /"(kind|type)":"text"/.test(text)) firstWords = performance.now()
      }
      if (firstWords === 0 || !text.includes('event: run.succeeded'))
        throw new Error(`${path}: ${text}`)
      return firstWords
    },
    close: () => pool.destroy(),
  }
}

/** Does something `count` times, so many at once. */
export async function repeat(
  count: number,
  atOnce: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (next < count) await work(next++)
    }),
  )
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export async function until(isDone: () => Promise<boolean>, everyMs = 25): Promise<void> {
  while (!(await isDone())) await sleep(everyMs)
}

/** Until every run has succeeded. A failure would make a figure meaningless, so it is an error. */
export function untilRunsEnd(sql: Sql): Promise<void> {
  return until(async () => {
    const [open] = await sql<{ status: string }[]>`
      select status from runlore.runs where app = 'default' and status <> 'succeeded' order by status limit 1`
    if (open?.status === 'failed') throw new Error('A run of the benchmark failed.')
    return open === undefined
  })
}

/** Runs a second, from the first request to the last completion. */
export async function rateOf(
  api: Api,
  runs: number,
  body: (index: number) => object,
  ended: () => Promise<void>,
): Promise<number> {
  const ms = await timed(async () => {
    await repeat(runs, CONNECTIONS, (index) => api.call('POST', '/v1/runs', body(index)))
    await ended()
  })
  return (runs * 1000) / ms
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN
}

export const median = (values: number[]): number => quantile(values, 0.5)

export async function medianOfRounds(measure: () => Promise<number>): Promise<number> {
  const figures: number[] = []
  while (figures.length < ROUNDS) figures.push(await measure())
  return median(figures)
}

/** `rested` waits for what a run leaves to be done after its end. */
export async function idleLatency(
  api: Api,
  body: (index: number) => object,
  rested?: () => Promise<void>,
): Promise<number> {
  const times: number[] = []
  while (times.length < 50) {
    await rested?.()
    // Uneven, so that requests meet a poll at every point of its cycle.
    await sleep(30 + (times.length % 11))
    times.push(await timed(() => api.call('POST', '/v1/runs?wait=30', body(times.length))))
  }
  return median(times)
}

/** In one transaction, so that workers meet the whole backlog at once. */
export async function enqueue(sql: Sql, agent: string, runs: number): Promise<void> {
  await sql`
    select count(runlore.enqueue_run(${sql.json({ agent, input: 'Hi' })}))
    from generate_series(1, ${runs}::integer)`
}

export function untilDrained(sql: Sql): Promise<void> {
  return until(async () => {
    const open =
      await sql`select from runlore.outbox where status in ('pending', 'running') limit 1`
    return open.length === 0
  })
}

export function untilPeerEnds(sql: Sql): Promise<void> {
  return until(async () => {
    const [open] = await sql<{ status: string }[]>`
      select status from dbos.workflow_status where status in ('ENQUEUED', 'PENDING', 'ERROR') limit 1`
    if (open?.status === 'ERROR') throw new Error('A workflow of the peer failed.')
    return open === undefined
  })
}
