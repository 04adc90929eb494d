// Where Postgres spends its time, beside the CPU profiles.
import { appendFile, mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { PostgresServer } from '@runlore/testing'
import postgres, { type Sql } from 'postgres'

export async function trackStatements(server: PostgresServer, track: 'top' | 'all'): Promise<void> {
  const sql = postgres(server.url, { max: 1 })
  await sql`create extension pg_stat_statements`
  await sql`load 'pg_stat_statements'`
  await sql.unsafe(`alter system set pg_stat_statements.track = '${track}'`)
  await sql`alter system set shared_preload_libraries = pg_stat_statements`
  await sql.end()
  await server.restart('fast')
}

export async function saveStatements(sql: Sql, folder: string): Promise<void> {
  const rows = await sql<{ line: string }[]>`
    select format(
      '%9s ms %8s calls %10s pages  %s', round(total_exec_time), calls,
      shared_blks_hit + shared_blks_read, left(regexp_replace(query, '\\s+', ' ', 'g'), 170)
    ) as line
    from pg_stat_statements order by total_exec_time desc limit 50`
  await mkdir(folder, { recursive: true })
  await appendFile(join(folder, 'statements.txt'), `${rows.map(({ line }) => line).join('\n')}\n\n`)
}
