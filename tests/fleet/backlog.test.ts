import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { inputsOf } from './support.ts'

test("fetching jobs reads neither other tasks' backlog nor what is not yet due", async () => {
  const { sql } = await startWorld({}, { worker: false })
  const enqueue = (count: number, more: object) => sql`
    select count(runlore.enqueue_run(${sql.json({ agent: 'demo', input: 'Hi', ...more })}))
    from generate_series(1, ${count}::integer)`
  await sql`vacuum analyze runlore_jobs._private_jobs`
  await enqueue(300, { runAt: '2999-01-01T00:00:00Z', priority: 'high' })
  await enqueue(300, {})
  const [task] =
    await sql`select id from runlore_jobs._private_tasks where identifier = 'run.execute'`

  const take = (taskId: number) =>
    sql.begin(async (transaction) => {
      const readSoFar = async () => {
        const [row] = await transaction`
          select sum(pg_stat_get_xact_tuples_returned(oid))::integer as read from pg_class
          where relnamespace = 'runlore_jobs'::regnamespace`
        return row!['read']
      }
      const before = await readSoFar()
      const jobs = await transaction`
        select id from runlore.take_jobs('pool', array[${taskId}::integer], 5)`
      return { taken: jobs.length, read: (await readSoFar()) - before }
    })

  expect(await take(task!['id'] + 1)).toEqual({ taken: 0, read: 0 })
  expect(await take(task!['id'])).toEqual({ taken: 5, read: 10 })
})

test('a message that stays out of memory makes no work, unless it replaces one', async () => {
  const world = await startWorld({}, { worker: false })
  const record = (ifExists: string) =>
    world.post('/v1/users/ada/sessions/notes/messages', {
      messages: [{ id: 'note', role: 'user', content: 'Hello' }],
      memory: 'none',
      ifExists,
    })
  await record('ignore')
  expect(await world.sql`select handler from runlore.outbox`).toEqual([])
  await record('replace')
  expect(await world.sql`select handler from runlore.outbox`).toContainEqual({
    handler: 'memory.index',
  })
})

test("one app's backlog does not hold up another's run, but a higher priority does", async () => {
  const world = await startWorld({}, { worker: false })
  const send = (app: string, input: string, priority = 'normal') =>
    world.call('POST', '/v1/runs', {
      headers: { 'runlore-app': app },
      body: { agent: 'assistant', input, priority },
    })
  for (let count = 0; count < 30; count++) await send('bulk', 'bulk')
  await send('bulk', 'urgent', 'high')
  for (const app of ['a', 'z']) await send(app, app)

  await world.runlore.startWorker({ concurrency: 1, only: ['run.execute'] })

  await waitFor(() => world.model.requests.length >= 5)
  const [first, ...next] = inputsOf(world.model)
  expect(first).toBe('urgent')
  expect(next.slice(0, 3).toSorted()).toEqual(['a', 'bulk', 'z'])
})
