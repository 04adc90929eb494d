import { setTimeout as sleep } from 'node:timers/promises'
import type { OutboxStats } from '@runlore/contracts'
import type { Sql } from 'postgres'
import type { ProbeModels } from './models.ts'

/** A Runlore that serves one scratch app. */
export interface Booted {
  app: string
  sql: Sql
  runlore: {
    fetch(request: Request): Promise<Response>
    startWorker(options: { concurrency: number }): Promise<{ stop(): Promise<void> }>
    close(): Promise<void>
  }
}

/** What the links work with. */
export interface Subject {
  app: string
  /** Only for what the API cannot show, such as which transaction wrote a row. */
  sql: Sql
  models: ProbeModels
  patienceSeconds: number
  call<T>(method: string, path: string, body?: object): Promise<T>
  /** Waits until the outbox has nothing more to do, and fails on a dead letter. */
  drained(): Promise<void>
}

export function expect(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new Error(otherwise)
}

export function createSubject(
  { app, sql, runlore }: Booted,
  {
    apiKey,
    models,
    patienceSeconds,
  }: { apiKey: string } & Pick<Subject, 'models' | 'patienceSeconds'>,
): Subject {
  async function call<T>(method: string, path: string, body?: object): Promise<T> {
    const headers = { authorization: `Bearer ${apiKey}` }
    const init = { method, headers, ...(body && { body: JSON.stringify(body) }) }
    const response = await runlore.fetch(new Request(`http://probe/v1${path}`, init))
    const text = await response.text()
    expect(response.ok, `${method} ${path} answered ${response.status}: ${text}`)
    return JSON.parse(text) as T
  }

  async function drained(): Promise<void> {
    const deadline = Date.now() + patienceSeconds * 1000
    for (;;) {
      const { pending, running, parked, dead } = await call<OutboxStats>('GET', '/outbox/stats')
      expect(dead === 0, `${dead} dead letters`)
      if (pending + running + parked === 0) return
      expect(
        Date.now() < deadline,
        `still ${pending} pending, ${running} running, ${parked} parked`,
      )
      await sleep(25)
    }
  }

  return { app, sql, models, patienceSeconds, call, drained }
}
