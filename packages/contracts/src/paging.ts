import type { z } from 'zod'
import { invalidField } from './errors.ts'
import type { Json, Page } from './fields.ts'

/** Makes a page of rows that were read with `limit + 1`; the extra one shows that more follow. */
export function toPage<T>(rows: T[], limit: number, position: (row: T) => Json): Page<T> {
  const data = rows.slice(0, limit)
  const last = data.at(-1)
  if (rows.length <= limit || last === undefined) return { data, nextCursor: null }
  return { data, nextCursor: Buffer.from(JSON.stringify(position(last))).toString('base64url') }
}

export function readCursor<T>(cursor: string | undefined, position: z.ZodType<T>): T | undefined {
  if (cursor === undefined) return undefined
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw invalidField('cursor', 'must be the nextCursor of an earlier page of this list')
  }
}
