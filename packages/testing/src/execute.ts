import postgres from 'postgres'

export async function withConnection<T>(
  url: string,
  work: (sql: postgres.Sql) => Promise<T>,
): Promise<T> {
  const sql = postgres(url, { max: 1, onnotice: () => {} })
  try {
    return await work(sql)
  } finally {
    await sql.end()
  }
}

/** Runs SQL on a connection of its own. */
export function execute(url: string, statement: string): Promise<postgres.Row[]> {
  return withConnection(url, (sql) => sql.unsafe(statement))
}

/** The URL of another database on the same server. */
export function urlOf(server: string, database: string): string {
  return Object.assign(new URL(server), { pathname: database }).href
}
