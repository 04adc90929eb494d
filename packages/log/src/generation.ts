import { batchedRead } from './log.ts'

/** Grows whenever one of the app's agents, tools, budgets or schedules is defined or deleted. */
export const readGeneration = batchedRead(async (sql, apps: string[]) => {
  const rows = await sql<{ generation: number }[]>`
    select (select coalesce(max(seq), 0) from runlore.definitions where app = wanted.app) as generation
    from unnest(${apps}::text[]) wanted (app)`
  return rows.map(({ generation }) => generation)
})
