import { messageOf, SetupError } from '@runlore/contracts'
import { errorCode, isOutage } from './outage.ts'

/** Turns a failure to reach or set up the database into one line that says what to do. */
export function explainDatabaseError(error: unknown): unknown {
  if (error instanceof SetupError) return error
  const code = errorCode(error)
  const said = (messageOf(error) || code).replace(/\.$/, '')
  if (/no encryption|SSL (off|required|connection is required)|sslmode=require/i.test(said)) {
    return new SetupError(
      `Postgres takes no connection without TLS from here (${said}). ` +
        'Add sslmode=require to DATABASE_URL. If that fails too, see pg_hba.conf.',
    )
  }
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
  if (!isOutage(error)) return error
  const trouble =
    code === '25006' || code === '53100'
      ? `Postgres takes no writes (${said}). DATABASE_URL must lead to a primary with room on its disk.`
      : `Postgres cannot be reached (${said}). Start it, or check the host and port in DATABASE_URL.`
  return Object.assign(new SetupError(trouble), { code })
}

/** For what the driver throws as it reads the URL. Its own message could repeat the password. */
export function explainUrlError(error: unknown): SetupError {
  const { path, syscall } = error as NodeJS.ErrnoException
  return new SetupError(
    syscall
      ? `The certificate file ${path ?? ''} cannot be read (${errorCode(error)}). ` +
          'Correct sslrootcert, sslcert or sslkey in DATABASE_URL.'
      : 'DATABASE_URL cannot be read. Percent-encode characters such as @, / and # in the password.',
  )
}
