// Pages of GET /v1/sessions and /v1/users, in an app of 300,000 sessions.
import type { Sql } from 'postgres'
import { type Api, median, repeat, timed, until } from './load.ts'
import { heading, report, withRig } from './rig.ts'

const SESSIONS = 300_000
const USERS = 10_000

export async function main(): Promise<void> {
  heading('A page of 100, from 300,000 sessions')
  await withRig(async (rig) => {
    const { sql } = rig
    const { api } = await rig.runlore('start')
    const show = async (name: string, path: string): Promise<void> =>
      report(name, `${(await medianMs(api, path)).toFixed(1)} ms`)
    await addSessions(sql)
    await repeat(100, 1, () => api.call('GET', '/v1/sessions?userId=user-1'))

    const deep = `/v1/sessions?offset=${SESSIONS / 2}`
    const { nextCursor } = await api.call<{ nextCursor: string }>('GET', deep)
    await show('The first', '/v1/sessions')
    await show('Halfway, by cursor', `/v1/sessions?cursor=${nextCursor}`)
    await show('Halfway, by offset', deep)
    await show("One user's 30", '/v1/sessions?userId=user-7')
    await show("One user's 30, with lastMessage", '/v1/sessions?userId=user-7&lastMessage=true')
    await show('The first, with lastMessage', '/v1/sessions?lastMessage=true')
    await show('Users', '/v1/users')

    await sql`
      update runlore.streams set updated_at = runlore.now()
      where id in (select id from runlore.streams where kind = 'session' limit 5000)`
    await show('The first, with 5,000 in its 10 seconds', '/v1/sessions')
  })
}

/** Empty ones, last updated a second apart. */
async function addSessions(sql: Sql): Promise<void> {
  await sql`
    insert into runlore.streams (id, app, kind, user_name, session_name, created_at, updated_at)
    select runlore.new_id(), 'default', 'session', 'user-' || n % ${USERS}, gen_random_uuid(), at, at
    from generate_series(1, ${SESSIONS}::integer) n,
      lateral (select runlore.now() - n * interval '1 second' as at) times`
  await until(async () => (await sql`select from runlore.session_counts limit 2`).length === 1, 500)
  await sql`vacuum analyze runlore.streams, runlore.session_counts`
}

async function medianMs(api: Api, path: string): Promise<number> {
  const times: number[] = []
  while (times.length < 21) times.push(await timed(() => api.call('GET', path)))
  return median(times)
}
