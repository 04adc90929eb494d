import { messageOf, SetupError } from '@runlore/contracts'
import { errorCode, isOutage } from './outage.ts'

/** Turns a failure to reach or set up the database into one line that says what to do. */
export function explainDatabaseError(error: unknown): unknown {
  const code = errorCode(error)
  const said = (messageOf(error) || code).replace(/\.$/, '')
  if (code === '28P01' || code === '28000') {
    return new SetupError(
      `Postgres refused the login (${said}). Check the user and password in DATABASE_URL.`,
    )
  }
  if (code === '3D000') {
    return new SetupError(`Postgres says: ${said}. Create it, or correct DATABASE_URL.`)
  }
  if (code === '42501') {
    return new SetupError(
      `Postgres says: ${said}. Grant the user in DATABASE_URL the right to CREATE in the database.`,
    )
  }
  if (/SSL|TLS|CERT/.test(code)) {
    return new SetupError(`TLS to Postgres failed (${said}). Check sslmode in DATABASE_URL.`)
  }
  if (isOutage(error)) {
    return new SetupError(
      `Postgres cannot be reached (${said}). Start it, or check the host and port in DATABASE_URL.`,
    )
  }
  return error
}
