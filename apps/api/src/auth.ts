import { timingSafeEqual } from 'node:crypto'
import { findKey, hashKey } from '@runlore/accounts'
import { invalidField, nameSchema, notFound, Problem, type UserToken } from '@runlore/contracts'
import type { ApiServices } from './services.ts'

export interface Caller {
  app: string
  admin: boolean
  /** The key's id, for audit events. */
  by: string
  /** Set when the bearer is an end user's token, and not a key. */
  token?: UserToken
}

export async function authenticate(headers: Headers, services: ApiServices): Promise<Caller> {
  const key = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1]
  if (!key) throw new Problem('unauthorized', 'Send an API key, as "Authorization: Bearer KEY".')

  const hash = hashKey(key)
  const isOwn = services.adminKey !== undefined && timingSafeEqual(hash, hashKey(services.adminKey))
  const found = isOwn ? { id: 'RUNLORE_API_KEY', app: null } : await findKey(services.log, hash)
  if (!found) throw new Problem('unauthorized', 'This API key is unknown, or has been revoked.')

  const asked = headers.get('runlore-app')
  if (found.app !== null) {
    if (asked !== null && asked !== found.app) throw notFound('app')
    return { app: found.app, admin: false, by: found.id }
  }
  const mistake = nameSchema.safeParse(asked ?? 'default').error?.issues[0]
  if (mistake) throw invalidField('Runlore-App', mistake.message)
  return { app: services.onlyApp ?? asked ?? 'default', admin: true, by: found.id }
}
