import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startWorld, type World } from '../support/world.ts'

/** All that is notified from now on, as another process would hear it. */
async function heardIn({ sql }: World) {
  const heard: string[] = []
  await sql.listen('runlore', (payload) => heard.push(payload))
  return heard
}

test.runIf(hasRealPostgres)(
  'a commit notifies only afterwards, and its own process once',
  async () => {
    const world = await startWorld({}, { worker: false })
    const heard = await heardIn(world)
    await world.accept({})
    await waitFor(() => heard.some((payload) => payload.startsWith('task run.execute')))

    let wakes = 0
    const watch = world.log.wakeups.watch('task', 'run.execute')
    await world.log.sql`select pg_notify('runlore', 'task run.execute')`
    await watch.changed(30_000)
    world.log.wakeups.on('task', 'run.execute', () => wakes++)
    await world.accept({})
    await world.log.wakeups.sent()
    await world.log.sql`select pg_notify('runlore', 'task run.execute')`
    await waitFor(() => wakes >= 2)
    expect(wakes).toBe(2)
    // What is sent from within a transaction has no sender's mark.
    const ofCommits = () => heard.filter((payload) => payload.startsWith('stream'))
    await waitFor(() => ofCommits().length >= 2)
    expect(ofCommits()).toEqual([expect.stringMatching(/ @\w+$/), expect.stringMatching(/ @\w+$/)])
  },
)

test.runIf(hasRealPostgres)(
  'any other transaction of ours is announced once it has ended',
  async () => {
    const world = await startWorld({}, { worker: false })
    const { log } = world
    const heard = await heardIn(world)
    const keys = Array.from({ length: 1000 }, () => crypto.randomUUID())
    const of = (topic: string) => heard.filter((payload) => payload.startsWith(topic))
    await log.sql.begin(async (sql) => {
      await sql`select runlore.announce_ids('stopped', ${keys}::uuid[])`
      await log.sql`select runlore.announce('models', 'all')`
      await waitFor(() => of('models').length > 0)
      expect(of('stopped')).toEqual([])
    })
    const named = () => of('stopped').flatMap((payload) => payload.split(' ').slice(1, -1))
    await waitFor(() => named().length === keys.length)
    expect(named()).toEqual(keys)
  },
)

test.runIf(hasRealPostgres)("a caller's own transaction notifies by itself", async () => {
  const world = await startWorld({}, { worker: false })
  const heard = await heardIn(world)
  await world.sql.begin(async (sql) => {
    await sql`set local application_name = 'shop'`
    await sql`select runlore.enqueue_run('{"agent": "assistant", "input": "Hi"}')`
  })
  await expect(waitFor(() => heard.find((payload) => payload.startsWith('task')))).resolves.toBe(
    'task run.execute',
  )
})

test.runIf(hasRealPostgres)('a stream that waits for the next notification gets one', async () => {
  const world = await startWorld({}, { worker: false })
  const heard = await heardIn(world)
  const hasHeard = (key: string) => heard.some((payload) => payload.split(' ').includes(key))
  for (const round of [1, 2]) {
    world.log.wakeups.announce([`stream first-${round}`])
    world.log.wakeups.announce([`stream last-${round}`])
    await waitFor(() => hasHeard(`last-${round}`))
    expect(hasHeard(`first-${round}`)).toBe(true)
  }
})
