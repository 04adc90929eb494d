import {
  invalidField,
  type Json,
  type JsonObject,
  Problem,
  type ScopeState,
  type StateChange,
} from '@runlore/contracts'
import { batchedRead, type Draft, draft, type Log, type StreamAddress } from '@runlore/log'

type Scope = 'app' | 'user' | 'temp' | 'session'

export function scopeOfKey(key: string): Scope {
  return (/^(app|user|temp):/.exec(key)?.[1] as Scope | undefined) ?? 'session'
}

/**
 * One event for each scope that the delta touches; `temp:` keys go nowhere. The user's and the
 * app's events do not belong to the run, so that they outlive its session, unless it keeps all to itself.
 */
export function stateDrafts(
  delta: JsonObject,
  origin: { runId?: string; causeId?: string },
  keepsAll = false,
): Draft[] {
  const byScope = Map.groupBy(Object.entries(delta), ([key]) => scopeOfKey(key))
  return (['session', 'user', 'app'] as const).flatMap((scope) => {
    const entries = byScope.get(scope)
    if (!entries) return []
    const options = scope === 'session' || keepsAll ? origin : { scope, causeId: origin.causeId }
    return draft('state.changed', {}, { delta: Object.fromEntries(entries) }, options)
  })
}

/** All the state that is seen from an address, with the `app:` and `user:` prefixes. */
export const readState = batchedRead(async (sql, addresses: StreamAddress[]) => {
  const rows = await sql<{ state: JsonObject }[]>`
    select runlore.state_at(address->>'app', address->>'userId', address->>'sessionId') as state
    from json_array_elements(${JSON.stringify(addresses)}::text::json) address`
  return rows.map((row) => row.state)
})

export interface StateValue {
  key: string
  value: Json
  /** The event that set it. */
  eventId: string
}

/** Some keys of the state that is seen from an address. */
export function readStateKeys(
  { sql }: Log,
  { app, userId, sessionId }: StreamAddress,
  keys: string[],
): Promise<StateValue[]> {
  return sql`
    select key, value, event_id from runlore.state
    where key = any (${keys}::text[]) and stream_id = any (array(
      select (
        select id from runlore.streams s
        where app = ${app} and s.user_name = address.user_name
          and s.session_name = address.session_name
      )
      from (
        values ('', ''), (${userId ?? null}::text, ''), (${userId ?? null}, ${sessionId ?? null})
      ) address (user_name, session_name)
    ))`
}

/** The state of a user, or of the app if the address has no user. */
export async function getScopeState({ sql }: Log, address: StreamAddress): Promise<ScopeState> {
  const [scope] = await sql<ScopeState[]>`
    select s.last_seq as version, (
      select coalesce(json_object_agg(key, value order by key), '{}')
      from runlore.state where stream_id = s.id
    ) as state
    from runlore.streams s
    where app = ${address.app} and user_name = ${address.userId ?? ''} and session_name = ''`
  return scope ?? { state: {}, version: 0 }
}

/** The scope's prefix may be left off a key. */
export async function changeScopeState(
  log: Log,
  address: StreamAddress,
  { delta, expectedVersion }: StateChange,
): Promise<ScopeState> {
  const scope = address.userId === undefined ? 'app' : 'user'
  const entries = Object.entries(delta).flatMap(([key, value]) => {
    const named = scopeOfKey(key)
    if (named === 'temp') return []
    if (named === 'session') return [[`${scope}:${key}`, value] as const]
    if (named === scope) return [[key, value] as const]
    throw invalidField(`delta.${key}`, `belongs to the ${named}'s state, not the ${scope}'s`)
  })
  const result = await log.commit({
    stream: address,
    guard: { streamVersion: expectedVersion },
    events: [draft('state.changed', {}, { delta: Object.fromEntries(entries) })],
  })
  if (result.status === 'refused') throw versionConflict(expectedVersion)
  return getScopeState(log, address)
}

export function versionConflict(expected: number | undefined): Problem {
  return new Problem(
    'version_conflict',
    `expectedVersion is ${expected}, but the version has changed. Read again, then retry.`,
  )
}
