import type { Event } from '@runlore/contracts'
import type { Fragment, Queryable } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'

/** Whose items are searched together: a user's, or a space's by its stream. */
export type Owner = UserAddress | { spaceId: string }

/** The id of the user's stream, as a subquery. */
export function userStream(sql: Queryable, { app, userId }: UserAddress): Fragment {
  return sql`(
    select id from runlore.streams
    where app = ${app} and user_name = ${userId} and session_name = ''
  )`
}

/** Undefined once the user has been erased. */
export function userOf({ app, userId }: Pick<Event, 'app' | 'userId'>): UserAddress | undefined {
  return userId === null ? undefined : { app, userId }
}
