import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { World } from '../support/world.ts'

/** The whole database as text. A dump has the bytes of files in hex, so they follow it decoded. */
export async function dump(world: Pick<World, 'sql' | 'env'>): Promise<string> {
  const chunks = await world.sql`select bytes from runlore.file_chunks`
  return [await dumpTables(world), ...chunks.map(({ bytes }) => String(bytes))].join('\n')
}

/** By the server's own pg_dump where that is on this machine, and otherwise every row as text. */
async function dumpTables({ sql, env }: Pick<World, 'sql' | 'env'>): Promise<string> {
  const url = env['DATABASE_URL']
  const [folder] = url ? await sql`select setting from pg_config where name = 'BINDIR'` : []
  const program = folder && join(folder['setting'], 'pg_dump')
  if (url && program && existsSync(program)) {
    return (await promisify(execFile)(program, [url], { maxBuffer: 1e8 })).stdout
  }
  const tables = await sql`select schemaname || '.' || tablename as name from pg_tables
    where schemaname like 'runlore%'`
  const scans = tables.map(({ name }) => `select scanned::text as line from ${name} scanned`)
  return (await sql.unsafe(scans.join(' union all '))).map(({ line }) => line).join('\n')
}
