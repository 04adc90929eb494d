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

/** For a shared query whose key is a user's address. */
export const USER_FIELDS = 'app text, "userId" text'

export function wantedUser(sql: Queryable): Fragment {
  return sql`(
    select id from runlore.streams
    where app = wanted.app and user_name = wanted."userId" and session_name = ''
  )`
}

export const OWNER_FIELDS = `${USER_FIELDS}, "spaceId" uuid`

/** That owner's key in the queue of the index. */
export function wantedKey(sql: Queryable): Fragment {
  return sql`coalesce(uuid_hash_extended(wanted."spaceId", 0), runlore.user_key(wanted.app, wanted."userId"))`
}
