import { toStorableJson } from '@runlore/contracts'
import { batched } from './batched.ts'
import type { Fragment, Queryable } from './connection.ts'
import { type Log, perLog } from './log.ts'

export interface SharedQuery<Key, Row> {
  /** Concurrent callers share one statement. */
  (log: Log, key: Key): Promise<Row[]>
  /** In a transaction, or for a key that would keep the others waiting. */
  alone(sql: Queryable, key: Key): Promise<Row[]>
}

/**
 * A query on the path of every run. It is written for one key, whose fields it finds in the record
 * `wanted`. `fields` gives their names and types, as in `"userId" text`.
 */
export function sharedQuery<Key extends object, Row extends object>(
  fields: string,
  query: (sql: Queryable) => Fragment,
): SharedQuery<Key, Row> {
  async function read(sql: Queryable, keys: Key[]): Promise<Row[][]> {
    const rows = await sql<{ keyPlace: number }[]>`
      select asked.key_place, found.* from runlore.each_key(${toStorableJson(keys)}::text::json) asked
      cross join json_to_record(asked.key) as wanted (${sql.unsafe(fields)})
      cross join lateral (select * from (${query(sql)}) one offset 0) found`
    const byKey = keys.map((): Row[] => [])
    for (const { keyPlace, ...row } of rows) byKey[keyPlace - 1]?.push(row as Row)
    return byKey
  }
  const reader = perLog(({ sql }) =>
    batched((keys: Key[]) => read(sql, keys), { maxItems: 50, secondFrom: 25 }),
  )
  return Object.assign((log: Log, key: Key) => reader(log)(key), {
    alone: async (sql: Queryable, key: Key) => (await read(sql, [key])).flat(),
  })
}
