import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, statSync } from 'node:fs'
import {
  chmod,
  chown,
  lstat,
  mkdir,
  mkdtemp,
  readFile,
  realpath,
  rm,
  symlink,
  writeFile,
} from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { waitFor } from './wait-for.ts'

const run = promisify(execFile)

const MAJOR_VERSION = 18
const STOP_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const
const isRoot = process.getuid?.() === 0

/** 'immediate' is a crash: the next start has to recover from the write-ahead log. */
type StopMode = keyof typeof STOP_SIGNALS

export interface PostgresServer {
  /** Stays the same across restarts. */
  url: string
  binDir: string
  restart(mode: StopMode): Promise<void>
  stop(mode?: StopMode): Promise<void>
  start(): Promise<void>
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
export async function startPostgres(options: { durable?: boolean } = {}): Promise<PostgresServer> {
  const cluster: Cluster = {
    binDir: await installPostgres(),
    account: await serverAccount(),
    home: await mkdtemp(join(reachableTempDir(), 'runlore-cluster-')),
  }
  const password = randomBytes(16).toString('hex')
  let port: number
  let running: RunningPostgres | undefined

  async function start(): Promise<void> {
    running ??= await launch(cluster, port, options.durable ?? false)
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
    await initialise(cluster, password)
    // Chosen last, to leave another process the least time to take it.
    port = await freePort()
    await start()
  } catch (error) {
    await destroy()
    throw error
  }
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`
  return { url, binDir: cluster.binDir, restart, stop, start, destroy }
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
  if (account) {
    for (const path of [passwordFile, home]) await chown(path, account.uid, account.gid)
  }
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

/** A temp folder that the server's account can enter, which root's own TMPDIR may not be. */
export function reachableTempDir(): string {
  return !isRoot || anyoneCanEnter(tmpdir()) ? tmpdir() : '/tmp'
}

function anyoneCanEnter(folder: string): boolean {
  const parent = dirname(folder)
  return (statSync(folder).mode & 0o001) !== 0 && (parent === folder || anyoneCanEnter(parent))
}

/** Returns the folder of Postgres's programs. One installation serves all of a user's runs. */
async function installPostgres(): Promise<string> {
  const cache = await openInstallCache()
  const current = join(cache, String(MAJOR_VERSION))
  if (!existsSync(join(current, 'bin/initdb'))) {
    // A temp cleaner may have emptied an earlier installation.
    await rm(current, { force: true })
    await installAndLink(cache, current)
  }
  return realpath(join(current, 'bin'))
}

// The name is predictable and we run what is inside, so nobody else may be able to write there.
async function openInstallCache(): Promise<string> {
  const uid = process.getuid?.()
  const parent = process.env.RUNLORE_TEST_CACHE_DIR ?? reachableTempDir()
  const cache = join(parent, `runlore-postgres-${uid}`)
  await mkdir(cache, { recursive: true, mode: 0o755 })
  const stats = await lstat(cache)
  if (!stats.isDirectory() || stats.uid !== uid || (stats.mode & 0o022) !== 0) {
    throw new Error(`${cache} is not a folder that only you can write to. Remove it.`)
  }
  await chmod(cache, 0o755)
  return cache
}

// A conda environment cannot be moved. So each racing run installs into a folder of its own, and
// the first to finish publishes it with a link.
async function installAndLink(cache: string, link: string): Promise<void> {
  const folder = await mkdtemp(join(cache, 'install-'))
  try {
    await chmod(folder, 0o755)
    await installFromCondaForge(join(folder, 'env'), join(folder, 'downloads'))
    await symlink(join(folder, 'env'), link)
  } catch (error) {
    await rm(folder, { recursive: true, force: true })
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
}

async function installFromCondaForge(prefix: string, downloads: string): Promise<void> {
  await run('micromamba', ['--version']).catch((cause: unknown) => {
    throw new Error('micromamba is needed to install Postgres, and was not found.', { cause })
  })
  console.error(`Installing Postgres ${MAJOR_VERSION} and pgvector into ${prefix}`)
  const create = ['micromamba', 'create', '-q', '-y', '-r', downloads, '-p', prefix]
  const packages = [
    '--override-channels',
    '-c',
    'conda-forge',
    `postgresql=${MAJOR_VERSION}`,
    'pgvector',
  ]
  // The server's account must be able to read the files, whatever our umask is.
  await run('sh', ['-c', 'umask 022 && exec "$@"', 'sh', ...create, ...packages], {
    env: { ...process.env, CONDA_PKGS_DIRS: downloads },
  })
  await rm(downloads, { recursive: true, force: true })
}
