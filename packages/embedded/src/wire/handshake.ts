import type { PGlite } from '@electric-sql/pglite'
import { Backend, encode } from './messages.ts'

const PROTOCOL_3 = 3
const SSL_REQUEST = 80877103
const GSS_REQUEST = 80877104

const REPORTED_SETTINGS = [
  'client_encoding',
  'DateStyle',
  'default_transaction_read_only',
  'in_hot_standby',
  'integer_datetimes',
  'IntervalStyle',
  'server_encoding',
  'server_version',
  'standard_conforming_strings',
  'TimeZone',
]

export const NO_ENCRYPTION = Buffer.from('N')

/** 'other' includes cancel requests: PGlite cannot be interrupted. */
export function classifyOpening(packet: Buffer): 'startup' | 'encryption' | 'other' {
  const code = packet.length >= 8 ? packet.readInt32BE(4) : 0
  if (code === SSL_REQUEST || code === GSS_REQUEST) return 'encryption'
  return code >> 16 === PROTOCOL_3 ? 'startup' : 'other'
}

/**
 * The answer to every startup packet. It is made once, so connecting never waits for a turn, and
 * a client's startup parameters never reach the session that others share.
 */
export async function buildGreeting(pglite: PGlite): Promise<Buffer> {
  const { rows } = await pglite.query<{ name: string; setting: string }>(
    'select name, setting from pg_settings where name = any($1)',
    [REPORTED_SETTINGS],
  )
  return Buffer.concat([
    encode(Backend.authentication, Buffer.alloc(4)),
    ...rows.map(({ name, setting }) => encode(Backend.parameterStatus, `${name}\0${setting}\0`)),
    encode(Backend.keyData, Buffer.alloc(8)),
    encode(Backend.ready, 'I'),
  ])
}
