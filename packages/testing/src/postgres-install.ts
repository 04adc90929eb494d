import { execFile } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { chmod, lstat, mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

const run = promisify(execFile)

const MAJOR_VERSION = 18
export const isRoot: boolean = process.getuid?.() === 0

/** A temp folder that the server's account can enter, which root's own TMPDIR may not be. */
export function reachableTempDir(): string {
  return !isRoot || anyoneCanEnter(tmpdir()) ? tmpdir() : '/tmp'
}

function anyoneCanEnter(folder: string): boolean {
  const parent = dirname(folder)
  return (statSync(folder).mode & 0o001) !== 0 && (parent === folder || anyoneCanEnter(parent))
}

/** Returns the folder of Postgres's programs. One installation serves all of a user's runs. */
export async function installPostgres(): Promise<string> {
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
