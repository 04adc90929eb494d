import type { Log } from './log.ts'

/** From this many pages on, no table grows many times over before autovacuum comes by. */
const LARGE = 1000

/**
 * A connection keeps its plans, and one that was made while a table was small scans all of it.
 * Autovacuum would put that right only after a minute, so a small table is measured whenever it has
 * doubled. One column is enough for that, and leaves autovacuum's own turn as it was.
 */
export async function replanGrownTables({ sql, patient }: Log): Promise<void> {
  const grown = await sql<{ name: string; column: string }[]>`
    select relname as name, attname as "column"
    from pg_class join pg_attribute on attrelid = pg_class.oid and attnum = 1
    where relnamespace = 'runlore'::regnamespace and relkind = 'r' and pg_has_role(relowner, 'usage')
      and relpages < ${LARGE}
      and pg_relation_size(pg_class.oid) / current_setting('block_size')::integer > 2 * relpages + 8`
  for (const { name, column } of grown) {
    await patient.sql`analyze (skip_locked) runlore.${sql(name)} (${sql(column)})`
  }
}
