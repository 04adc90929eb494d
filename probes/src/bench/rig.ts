import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { startPostgres } from '@runlore/testing'
import postgres, { type Sql } from 'postgres'
import { type Api, API_KEY, connectApi } from './load.ts'
import { saveStatements, trackStatements } from './statements.ts'

const MAIN = join(import.meta.dirname, '../../../apps/cli/src/main.ts')

export interface Program {
  api: Api
  url: string
  pid: number
  stop(): Promise<void>
}

/** A Postgres with default durability, and the processes under test. The load comes from this one. */
export interface Rig {
  url: string
  sql: Sql
  runlore(command: 'start' | 'api' | 'worker', env?: Record<string, string>): Promise<Program>
  peer(env?: Record<string, string>): Promise<Program>
}

/** BENCH_PROFILE names a folder for CPU profiles of Runlore, and for its slowest statements. */
export async function withRig<T>(
  measure: (rig: Rig) => Promise<T>,
  { countStatements = false } = {},
): Promise<T> {
  const server = await startPostgres({ durable: true })
  const profile = process.env['BENCH_PROFILE']
  if (profile || countStatements) await trackStatements(server, profile ? 'all' : 'top')
  const sql = postgres(server.url, {
    max: 2,
    onnotice: false,
    connection: { application_name: 'bench', 'pg_stat_statements.track': 'none' },
  })
  const programs: Program[] = []
  const base = { PATH: process.env['PATH'], DATABASE_URL: server.url }

  async function launch(args: string[], env: Record<string, string>): Promise<Program> {
    const child = spawn(process.execPath, args, {
      cwd: tmpdir(),
      env: { ...base, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const exited = once(child, 'exit')
    const url = await readyAt(child)
    const api = connectApi(url)
    let stopped: Promise<unknown> | undefined
    const stop = async (): Promise<void> => {
      await (stopped ??= api.close().then(() => (child.kill(), exited)))
    }
    const program = { api, url, pid: child.pid as number, stop }
    programs.push(program)
    return program
  }

  try {
    return await measure({
      url: server.url,
      sql,
      runlore: (command, env) =>
        launch([...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []), MAIN, command], {
          PORT: '0',
          LOG_LEVEL: 'warn',
          RUNLORE_API_KEY: API_KEY,
          RUNLORE_CONFIG: join(import.meta.dirname, 'config.ts'),
          ...env,
        }),
      peer: (env = {}) =>
        launch(['--no-deprecation', join(import.meta.dirname, 'dbos-peer.ts')], env),
    })
  } finally {
    await Promise.all(programs.map((program) => program.stop()))
    if (profile) await saveStatements(sql, profile)
    await sql.end()
    await server.destroy()
  }
}

/** A worker has no address, and nothing calls the one that it is given here. */
async function readyAt(child: ChildProcess): Promise<string> {
  for await (const line of createInterface(child.stdout as NodeJS.ReadableStream)) {
    if (/ is running| is listening|ready/.test(line))
      return /http:\S+/.exec(line)?.[0] ?? 'http://127.0.0.1'
  }
  throw new Error('A process of the benchmark did not start.')
}

export function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

export function heading(title: string): void {
  console.log(`\n${title} (load average ${loadavg()[0]?.toFixed(1)})`)
}

export function report(
  name: string,
  figure: string,
  target?: { text: string; met: boolean },
): void {
  const verdict = target && `${target.met ? 'meets' : 'MISSES'} ${target.text}`
  console.log(`  ${name.padEnd(44)}${figure.padEnd(30)}${verdict ?? ''}`.trimEnd())
}
