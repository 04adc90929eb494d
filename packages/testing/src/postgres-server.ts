import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { execute } from './execute.ts'
import { installPostgres, isRoot, reachableTempDir } from './postgres-install.ts'
import { waitFor } from './wait-for.ts'

const run = promisify(execFile)

const STOP_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const

/** 'immediate' is a crash: the next start has to recover from the write-ahead log. */
type StopMode = keyof typeof STOP_SIGNALS

export interface PostgresServer {
  /** Stays the same across restarts. */
  url: string
  binDir: string
  restart(mode: StopMode): Promise<void>
  stop(mode?: StopMode): Promise<void>
  start(): Promise<void>
  /** A hot standby. A commit here then waits for it, unless it is not `synchronous`. */
  startStandby(options?: { synchronous: boolean }): Promise<PostgresServer>
  /** Makes a standby the primary. */
  promote(): Promise<void>
  /** Stops the server and deletes its data. */
  destroy(): Promise<void>
}

interface Cluster {
  binDir: string
  /** Holds the data folder and, briefly, the password file. */
  home: string
  account: { uid: number; gid: number } | undefined
}

interface RunningPostgres {
  stop(mode: StopMode): Promise<void>
}

/** Starts a private Postgres with pgvector on a loopback port. `durable` turns fsync on. */
export function startPostgres({ durable = false } = {}): Promise<PostgresServer> {
  const password = randomBytes(16).toString('hex')
  return startCluster({ durable, password }, (cluster) => initialise(cluster, password))
}

async function startCluster(
  options: { durable: boolean; password: string },
  createData: (cluster: Cluster) => Promise<unknown>,
): Promise<PostgresServer> {
  const cluster: Cluster = {
    binDir: await installPostgres(),
    account: await serverAccount(),
    home: await mkdtemp(join(reachableTempDir(), 'runlore-cluster-')),
  }
  let port: number
  let running: RunningPostgres | undefined

  async function start(): Promise<void> {
    running ??= await launch(cluster, port, options.durable)
  }
  async function stop(mode: StopMode = 'fast'): Promise<void> {
    await running?.stop(mode)
    running = undefined
  }
  async function restart(mode: StopMode): Promise<void> {
    await stop(mode)
    await start()
  }
  async function destroy(): Promise<void> {
    await stop('immediate')
    await rm(cluster.home, { recursive: true, force: true })
  }

  try {
    if (cluster.account) await chown(cluster.home, cluster.account.uid, cluster.account.gid)
    await createData(cluster)
    // Chosen last, to leave another process the least time to take it.
    port = await freePort()
    await start()
  } catch (error) {
    await destroy()
    throw error
  }
  const url = `postgres://postgres:${options.password}@127.0.0.1:${port}/postgres`

  async function startStandby({ synchronous } = { synchronous: true }): Promise<PostgresServer> {
    const flags = ['--pgdata=data', '--write-recovery-conf', '--checkpoint=fast', '--no-sync']
    const standby = await startCluster(options, ({ binDir, home, account }) =>
      run(join(binDir, 'pg_basebackup'), [...flags, '-d', url], { cwd: home, env: {}, ...account }),
    )
    if (!synchronous) return standby
    await execute(url, "alter system set synchronous_standby_names = '*'")
    await execute(url, 'select pg_reload_conf()')
    const inStep = "select from pg_stat_replication where sync_state = 'sync'"
    await waitFor(async () => (await execute(url, inStep)).length > 0, { what: 'the standby' })
    return standby
  }
  async function promote(): Promise<void> {
    await execute(url, 'select pg_promote()')
  }
  return { url, binDir: cluster.binDir, restart, stop, start, startStandby, promote, destroy }
}

/** Installs Postgres if it is missing, so the first call on a machine is slow. */
export async function canStartPostgres(): Promise<boolean> {
  if (process.env.RUNLORE_TEST_EMBEDDED === '1') return false
  return installPostgres().then(
    () => true,
    () => false,
  )
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function initialise({ binDir, home, account }: Cluster, password: string): Promise<void> {
  const passwordFile = join(home, 'password')
  await writeFile(passwordFile, password, { mode: 0o600 })
  if (account) await chown(passwordFile, account.uid, account.gid)
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'
  const flags = [
    '--pgdata=data',
    '--username=postgres',
    '--auth=scram-sha-256',
    `--pwfile=${passwordFile}`,
    '--encoding=UTF8',
    `--locale=${locale}`,
    '--no-sync',
  ]
  await run(join(binDir, 'initdb'), flags, { cwd: home, env: {}, ...account })
  await rm(passwordFile)
}

async function launch(cluster: Cluster, port: number, durable: boolean): Promise<RunningPostgres> {
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    timezone: 'UTC',
    fsync: durable,
    full_page_writes: durable,
  }
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`)
  const child = spawn(join(cluster.binDir, 'postgres'), ['-D', 'data', ...flags], {
    cwd: cluster.home,
    env: { LC_ALL: 'C' },
    stdio: ['ignore', 'ignore', 'pipe'],
    ...cluster.account,
  })
  await once(child, 'spawn')

  let logTail = ''
  child.stderr.on('data', (chunk: Buffer) => (logTail = (logTail + chunk.toString()).slice(-2000)))
  const killWithUs = (): void => void child.kill(STOP_SIGNALS.immediate)
  process.once('exit', killWithUs)
  let ended = false
  const closed = once(child, 'close').then(() => {
    ended = true
    process.off('exit', killWithUs)
  })

  async function stop(mode: StopMode): Promise<void> {
    child.kill(STOP_SIGNALS[mode])
    await closed
  }

  try {
    await waitFor(() => ended || isReady(cluster, child), { what: 'Postgres to start' })
    if (ended) throw new Error(`Postgres did not start:\n${logTail}`)
  } catch (error) {
    await stop('immediate')
    throw error
  }
  return { stop }
}

// The pid file, unlike the port, cannot be answered by some other server.
async function isReady({ home }: Cluster, child: ChildProcess): Promise<boolean> {
  const text = await readFile(join(home, 'data/postmaster.pid'), 'utf8').catch(() => '')
  return text.startsWith(`${child.pid}\n`) && /^ready/m.test(text)
}

// Postgres refuses to run as root.
async function serverAccount(): Promise<Cluster['account']> {
  if (!isRoot) return undefined
  const id = async (flag: string) => Number((await run('id', [flag, 'nobody'])).stdout)
  return { uid: await id('-u'), gid: await id('-g') }
}
