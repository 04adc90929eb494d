import { createHash, randomBytes } from 'node:crypto'
import { notFound } from '@runlore/contracts'
import { batchedRead, type Log, newId } from '@runlore/log'

export interface ApiKey {
  id: string
  prefix: string
  /** Null for an admin key. */
  app: string | null
  createdAt: string
  revokedAt: string | null
}

const PREFIX_CHARS = 9

export function generateKey(): string {
  return `rl_${randomBytes(32).toString('base64url')}`
}

export function hashKey(key: string): Buffer {
  return createHash('sha256').update(key).digest()
}

/** The key itself is returned once, and only its hash is stored. */
export async function createKey(
  { sql }: Log,
  app: string | null,
): Promise<ApiKey & { key: string }> {
  const key = generateKey()
  const [created] = await sql<[ApiKey]>`
    insert into runlore.api_keys (id, hash, prefix, app, created_at)
    values (${newId()}, ${hashKey(key)}, ${key.slice(0, PREFIX_CHARS)}, ${app}, runlore.now())
    returning id, prefix, app, created_at, revoked_at`
  return { ...created, key }
}

export function listKeys({ sql }: Log): Promise<ApiKey[]> {
  return sql<ApiKey[]>`
    select id, prefix, app, created_at, revoked_at from runlore.api_keys order by created_at, id`
}

/** Takes a key's id, or the key itself. */
export async function revokeKey({ sql }: Log, idOrKey: string): Promise<ApiKey> {
  const [revoked] = await sql<ApiKey[]>`
    update runlore.api_keys set revoked_at = coalesce(revoked_at, runlore.now())
    where id::text = ${idOrKey} or hash = ${hashKey(idOrKey)}
    returning id, prefix, app, created_at, revoked_at`
  if (!revoked) throw notFound('key; "runlore keys list" shows their ids')
  return revoked
}

/** Not cached, so a revoked key stops working at once. */
export const findKey = batchedRead(async (sql, hashes: Buffer[]) => {
  const wanted = hashes.map((hash) => hash.toString('hex'))
  const keys = await sql<{ id: string; app: string | null; hash: string }[]>`
    select id, app, encode(hash, 'hex') as hash from runlore.api_keys
    where hash in (select decode(hex, 'hex') from unnest(${wanted}::text[]) hex)
      and revoked_at is null`
  return wanted.map((hash) => keys.find((key) => key.hash === hash))
})
