import { callerIdSchema, type Page, type PageRequest, readCursor, toPage } from '@runlore/contracts'
import type { Log } from '@runlore/log'

/** It steps from one name to the next in the index, so a user's sessions are not read. */
export async function listUsers(
  { sql }: Log,
  app: string,
  { prefix = '', limit, cursor }: PageRequest & { prefix?: string | undefined },
): Promise<Page<{ id: string }>> {
  const users = await sql<{ id: string }[]>`
    with recursive found (id, place) as (
      select min(user_name), 1 from runlore.streams
      where app = ${app} and user_name > ${readCursor(cursor, callerIdSchema) ?? ''}
        and user_name >= ${prefix}
      union all
      select
        (select min(user_name) from runlore.streams where app = ${app} and user_name > found.id),
        place + 1
      from found where starts_with(id, ${prefix}) and place <= ${limit}
    )
    select id from found where starts_with(id, ${prefix}) order by place`
  return toPage(users, limit, (user) => user.id)
}
