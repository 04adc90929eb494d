// What some work costs: statements, CPU, WAL and storage.
import { readdirSync, readFileSync } from 'node:fs'
import type { Sql } from 'postgres'
import type { Program } from './rig.ts'

export type Costs = Record<'statements' | 'nodeMs' | 'postgresMs' | 'walBytes', number>

const TICK_MS = 10

/** The fields of /proc/PID/stat after the name. None if the process has ended. */
function statOf(pid: number | string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number)
  } catch {
    return []
  }
}

/** With that of its children that have ended. */
function cpuMs(stat: number[]): number {
  return stat.slice(11, 15).reduce((sum, ticks) => sum + ticks * TICK_MS, 0)
}

async function readCosts(sql: Sql, programs: Program[]): Promise<Costs> {
  const [now] = await sql<[{ statements: number; wal: number; pid: number }]>`
    select (select coalesce(sum(calls), 0)::float8 from pg_stat_statements where toplevel) as statements,
      (pg_current_wal_insert_lsn() - '0/0')::float8 as wal, pg_backend_pid() as pid`
  const postmaster = statOf(now.pid)[1] ?? 0
  const server = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter((stat) => stat[1] === postmaster)
  const total = (stats: number[][]): number => stats.reduce((sum, stat) => sum + cpuMs(stat), 0)
  return {
    statements: now.statements,
    walBytes: now.wal,
    nodeMs: total(programs.map(({ pid }) => statOf(pid))),
    postgresMs: total([statOf(postmaster), ...server]),
  }
}

/** For each of so many runs. The rig must count statements. */
export async function metered<T>(
  sql: Sql,
  { programs, runs }: { programs: Program[]; runs: number },
  work: () => Promise<T>,
): Promise<Costs & { result: T }> {
  const before = await readCosts(sql, programs)
  const result = await work()
  const after = await readCosts(sql, programs)
  const each = (name: keyof Costs): number => (after[name] - before[name]) / runs
  return {
    result,
    statements: each('statements'),
    nodeMs: each('nodeMs'),
    postgresMs: each('postgresMs'),
    walBytes: each('walBytes'),
  }
}

/** Of each table with its indexes. Packed, since free space is used again. */
export async function storedBytes(sql: Sql): Promise<Map<string, number>> {
  await sql`vacuum full`
  const tables = await sql<{ name: string; bytes: number }[]>`
    select relname as name, pg_total_relation_size(oid)::float8 as bytes from pg_class
    where relnamespace = 'runlore'::regnamespace and relkind = 'r'`
  return new Map(tables.map(({ name, bytes }) => [name, bytes]))
}
