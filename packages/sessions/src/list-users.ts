import { callerIdSchema, type Page, type PageRequest, readCursor, toPage } from '@runlore/contracts'
import type { Fragment, Log, Queryable } from '@runlore/log'

interface UserQuery extends PageRequest {
  prefix?: string | undefined
  ignoreCase?: boolean | undefined
}

/** It steps from one name to the next in the index, so a user's sessions are not read. */
export async function listUsers(
  { sql }: Log,
  app: string,
  { prefix = '', ignoreCase, limit, cursor }: UserQuery,
): Promise<Page<{ id: string }>> {
  const prefixes = ignoreCase
    ? spellingsOf(sql, app, prefix)
    : sql`select ${prefix}::text as prefix`
  const users = await sql<{ id: string }[]>`
    with recursive found (prefix, id, place) as (
      select prefix collate "C", (
        select min(user_name) from runlore.streams
        where app = ${app} and user_name > ${readCursor(cursor, callerIdSchema) ?? ''}
          and user_name >= prefix
      ), 1
      from (${prefixes}) prefixes
      union all
      select
        prefix,
        (select min(user_name) from runlore.streams where app = ${app} and user_name > found.id),
        place + 1
      from found where starts_with(id, prefix) and place <= ${limit}
    )
    select id from found where starts_with(id, prefix) order by id limit ${limit + 1}`
  return toPage(users, limit, (user) => user.id)
}

/**
 * The ways in which users' ids spell a prefix. It tries each letter in both cases and goes on only
 * with what some id begins with, so it needs no index of its own and no help from the locale.
 */
function spellingsOf(sql: Queryable, app: string, prefix: string): Fragment {
  const letters = Array.from(prefix, (letter) =>
    Array.from(new Set([letter, letter.toLowerCase(), letter.toUpperCase()])),
  )
  return sql`
    with recursive spelt (prefix, place) as (
      select '' collate "C", 0
      union
      select prefix || letter, place + 1
      from spelt, jsonb_array_elements_text(${JSON.stringify(letters)}::text::jsonb -> place) letter
      where starts_with((
        select min(user_name) from runlore.streams
        where app = ${app} and user_name >= prefix || letter
      ), prefix || letter)
    )
    select prefix from spelt where place = ${letters.length}`
}
