import { timingSafeEqual } from 'node:crypto'
import { findKey, findToken, hashKey, type Issuer, looksLikeToken } from '@runlore/accounts'
import { invalidField, nameSchema, notFound, Problem, type UserToken } from '@runlore/contracts'
import { throughOutage } from '@runlore/log'
import type { ApiServices } from './services.ts'

const OWN_KEY = 'RUNLORE_API_KEY'

export interface Caller {
  app: string
  admin: boolean
  /** The key's id, for audit events. */
  by: string
  /** Set when the bearer is an end user's token, and not a key. */
  token?: UserToken
}

interface Credential {
  id: string
  /** Null for an admin key. */
  app: string | null
  token?: UserToken
}

export async function authenticate(headers: Headers, services: ApiServices): Promise<Caller> {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  if (!bearer) throw new Problem('unauthorized', 'Send an API key, as "Authorization: Bearer KEY".')
  const { id: by, app, token } = await identify(bearer, services)

  const asked = headers.get('runlore-app')
  if (app !== null) {
    if (asked !== null && asked !== app) throw notFound('app')
    return { app, admin: false, by, token }
  }
  const mistake = nameSchema.safeParse(asked ?? 'default').error?.issues[0]
  if (mistake) throw invalidField('Runlore-App', mistake.message)
  return { app: services.onlyApp ?? asked ?? 'default', admin: true, by }
}

async function identify(bearer: string, { log, adminKey }: ApiServices): Promise<Credential> {
  const hash = hashKey(bearer)
  if (adminKey !== undefined && timingSafeEqual(hash, hashKey(adminKey))) {
    return { id: OWN_KEY, app: null }
  }
  if (looksLikeToken(bearer)) {
    const found = await findToken(log, bearer, adminKey)
    if (!found) {
      const why = 'This token is unknown, has expired, or has ended with its key or its user.'
      throw new Problem('unauthorized', why)
    }
    const { keyId, app, ...token } = found
    return { id: keyId ?? OWN_KEY, app, token }
  }
  const key = await findKey(log, hash)
  if (!key) throw new Problem('unauthorized', 'This API key is unknown, or has been revoked.')
  return key
}

/** The key that a caller's new tokens end with. */
export function issuerOf(by: string, { adminKey }: ApiServices): Issuer {
  return by === OWN_KEY && adminKey !== undefined ? { adminKey } : { keyId: by }
}

/**
 * For a stream that has no end of its own. It throws once the request's key or token has ended,
 * before it gives out anything that was read after that.
 */
export async function* whileAuthorized<T>(
  source: AsyncIterable<T>,
  { headers }: Request,
  services: ApiServices,
  signal: AbortSignal,
): AsyncGenerator<T> {
  for await (const item of source) {
    await throughOutage(signal, () => authenticate(headers, services))
    yield item
  }
}
