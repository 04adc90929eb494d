import { expect, type Subject } from './subject.ts'

/** Drops the scratch app, then looks in every table for a row that still belongs to it. */
export async function cleanUp({ sql, app }: Subject): Promise<void> {
  const owned = await sql<{ id: string }[]>`
    select id from runlore.streams where app = ${app}
    union all
    select e.id from runlore.events e join runlore.streams s on s.id = e.stream_id
    where s.app = ${app}`
  const ids = owned.map(({ id }) => id)
  await sql`select runlore.drop_scratch_app(${app})`

  const columns = await sql<{ table: string; column: string; isId: boolean }[]>`
    select c.relname as table, a.attname as column, a.atttypid = 'uuid'::regtype as is_id
    from pg_class c join pg_attribute a on a.attrelid = c.oid
    where c.relnamespace = 'runlore'::regnamespace and c.relkind = 'r'
      and a.attname in ('app', 'scope', 'event_id', 'stream_id')`
  const left = new Set<string>()
  for (const { table, column, isId } of columns) {
    const belongs = isId ? sql`= any (${ids}::uuid[])` : sql`= ${app}`
    const rows =
      await sql`select from runlore.${sql(table)} where ${sql(column)} ${belongs} limit 1`
    if (rows.length > 0) left.add(table)
  }
  const jobs = await sql`select from runlore.scratch_tasks(${app})`
  if (jobs.length > 0) left.add('the job queue')
  expect(left.size === 0, `rows are left in ${Array.from(left).join(', ')}`)
}
