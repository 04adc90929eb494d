import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type IssuedToken,
  type tokenRequestSchema,
  toStorableJson,
  type UserToken,
} from '@runlore/contracts'
import { batchedRead, createChores, type Log } from '@runlore/log'
import { checkAgentNames } from '@runlore/runs'
import type { z } from 'zod'
import { hashKey } from './keys.ts'

const PREFIX = 'rlt_'
const SWEEP_MS = 60_000
const SWEEP_BATCH = 5000
/** More than one, so that a backlog shrinks even while no worker sweeps. */
const DROPPED_WITH_EACH_NEW = 100

/** A key of the database, by its id, or the text of RUNLORE_API_KEY. */
export type Issuer = { keyId: string } | { adminKey: string }

export interface StoredToken extends UserToken {
  app: string
  keyId: string | null
}

export function looksLikeToken(bearer: string): boolean {
  return bearer.startsWith(PREFIX)
}

/** With RUNLORE_API_KEY in the hash, a token is no longer found once that key is changed. */
function hashToken(token: string, adminKey?: string): Buffer {
  return hashKey(adminKey === undefined ? token : `${token} ${adminKey}`)
}

/** The token itself is returned once, and only its hash is stored. */
export async function createToken(
  log: Log,
  { app, userId }: { app: string; userId: string },
  { agents, context = {}, expiresInSeconds }: z.output<typeof tokenRequestSchema>,
  issuer: Issuer,
): Promise<IssuedToken> {
  await checkAgentNames(log, app, agents)
  const token = PREFIX + randomBytes(32).toString('base64url')
  const [hash, keyId] =
    'keyId' in issuer ? [hashToken(token), issuer.keyId] : [hashToken(token, issuer.adminKey), null]
  const [{ expiresAt }] = await log.sql<[{ expiresAt: string }]>`
    insert into runlore.user_tokens (hash, key_id, app, user_name, agents, context, expires_at)
    values (
      ${hash}, ${keyId}, ${app}, ${userId}, ${agents}::text[], ${toStorableJson(context)}::text::json,
      runlore.now() + ${expiresInSeconds}::float8 * interval '1 s'
    )
    returning expires_at, runlore.drop_expired_tokens(${DROPPED_WITH_EACH_NEW})`
  return { token, expiresAt }
}

/** Not cached, so a token ends at once with its key or its user. */
export async function findToken(
  log: Log,
  token: string,
  adminKey: string | undefined,
): Promise<StoredToken | undefined> {
  const hashes = [hashToken(token), hashToken(token, adminKey)]
  const found = await Promise.all(hashes.map((hash) => readToken(log, hash.toString('hex'))))
  return found.find(Boolean)
}

const readToken = batchedRead(async (sql, hashes: string[]) => {
  const tokens = await sql<(StoredToken & { hash: string })[]>`
    select encode(t.hash, 'hex') as hash, key_id, app, user_name as user_id,
      to_json(agents) as agents, context
    from runlore.user_tokens t
    where t.hash in (select decode(hex, 'hex') from unnest(${hashes}::text[]) hex)
      and expires_at > runlore.now()
      and (key_id is null
        or exists (select from runlore.api_keys where id = key_id and revoked_at is null))`
  const byHash = new Map(tokens.map(({ hash, ...token }) => [hash, token]))
  return hashes.map((hash) => byHash.get(hash))
})

/** An expired token still holds its user's id and its context. Every worker runs this until it drains. */
export async function keepTokensSwept({ sql, logger }: Log, signal: AbortSignal): Promise<void> {
  const doChore = createChores(logger)
  while (!signal.aborted) {
    await doChore('deleting expired tokens', async () => {
      for (let count = SWEEP_BATCH; count === SWEEP_BATCH && !signal.aborted;) {
        const [dropped] = await sql<[{ count: number }]>`
          select runlore.drop_expired_tokens(${SWEEP_BATCH}) as count`
        count = dropped.count
      }
    })
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {})
  }
}
