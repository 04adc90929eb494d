import { allOf, type Log } from '@runlore/log'

const PRUNE_BATCH = 5000

/** Deletes the spans that schema 11 has stored and that ended before a time, and returns how many. */
export async function pruneSpans(
  { sql }: Log,
  { before, app, dryRun }: { before: string; app?: string | undefined; dryRun?: boolean },
): Promise<number> {
  const old = sql`
    from runlore.spans where ${allOf(sql, [sql`end_time < ${before}`, app && sql`app = ${app}`])}`
  if (dryRun) {
    const [{ count }] = await sql<[{ count: number }]>`select count(*) ${old}`
    return count
  }
  // Root ids begin with a time, so the primary key has the old spans first.
  for (let deleted = 0; ;) {
    const { count } = await sql`
      delete from runlore.spans where (root_id, span_id) in (
        select root_id, span_id ${old} order by root_id limit ${PRUNE_BATCH}
      )`
    deleted += count
    if (count < PRUNE_BATCH) return deleted
  }
}
