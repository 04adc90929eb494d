import type { Fragment, Log } from '@runlore/log'

/** An app has no row of its own: it is there once it has a key, a user, a run, a space or a definition. */
export async function listApps({ sql }: Log): Promise<string[]> {
  // It steps from one app to the next in each table's index.
  const after = (app: Fragment): Fragment => sql`least(
    (select min(app) from runlore.streams where app > ${app} and user_name is not null),
    (select min(app) from runlore.streams where app > ${app} and space_name is not null),
    (select min(app) from runlore.runs where app > ${app}),
    (select min(app) from runlore.definitions where app > ${app}),
    (select min(app) from runlore.api_keys where app > ${app} and revoked_at is null))`
  const apps = await sql<{ name: string }[]>`
    with recursive found (name) as (
      select ${after(sql`''`)}
      union all
      select ${after(sql`found.name`)} from found where name is not null
    )
    select name from found where name is not null and runlore.scope_of(name) = ''
    union select 'default' order by 1`
  return apps.map(({ name }) => name)
}
