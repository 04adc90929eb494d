import { toStorableJson } from '@runlore/contracts'
import { batched } from './batched.ts'
import type { Fragment, Queryable } from './connection.ts'
import { type Log, perLog } from './log.ts'
import { isOutage, wasCancelled } from './outage.ts'

const BATCHES = { maxItems: 50, secondFrom: 25, secondAfterMs: 100 }

export interface SharedQuery<Key, Row> {
  /** Concurrent callers share one statement. A key that makes it fail fails only its own caller. */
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
  const alone = async (sql: Queryable, key: Key): Promise<Row[]> => (await read(sql, [key])).flat()

  /** Undefined for every key if the statement has failed and any one of them may be the reason. */
  async function together(sql: Queryable, keys: Key[]): Promise<(Row[] | undefined)[]> {
    try {
      return await read(sql, keys)
    } catch (error) {
      if (keys.length === 1 || (isOutage(error) && !wasCancelled(error))) throw error
      return keys.map(() => undefined)
    }
  }
  const reader = perLog(({ sql }) => batched((keys: Key[]) => together(sql, keys), BATCHES))
  const shared = async (log: Log, key: Key): Promise<Row[]> =>
    (await reader(log)(key)) ?? alone(log.sql, key)
  return Object.assign(shared, { alone })
}
