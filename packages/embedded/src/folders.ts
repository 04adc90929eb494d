import { createHash } from 'node:crypto'
import { chmod, lstat, mkdir, realpath } from 'node:fs/promises'
import { socketPath } from './socket-file.ts'

// The shortest limit among the supported systems, macOS's.
const MAX_SOCKET_PATH_BYTES = 103

export interface Folders {
  dataDir: string
  socketDir: string
}

/** The socket has no password, so the folders' permissions are its only protection. */
export async function prepareFolders(path: string): Promise<Folders> {
  if (process.platform === 'win32') {
    throw new Error('it needs unix sockets. Use WSL, or set DATABASE_URL.')
  }
  await makeFolder(path)
  const dataDir = await realpath(path)
  await makePrivate(dataDir)
  if (canHoldSocket(dataDir)) return { dataDir, socketDir: dataDir }

  // Not TMPDIR: every process must arrive at the same short path, whatever its environment.
  const hash = createHash('sha256').update(dataDir).digest('hex').slice(0, 24)
  const socketDir = `/tmp/runlore-socket-${hash}`
  await makeFolder(socketDir)
  await makePrivate(socketDir)
  return { dataDir, socketDir }
}

function canHoldSocket(folder: string): boolean {
  // Clients read a comma or a colon in `host` as a list of hosts or a port.
  return Buffer.byteLength(socketPath(folder)) <= MAX_SOCKET_PATH_BYTES && !/[,:]/.test(folder)
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true, mode: 0o700 })
  } catch (error) {
    // Something else has the name, which makePrivate explains better.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
}

async function makePrivate(folder: string): Promise<void> {
  const stats = await lstat(folder)
  if (!stats.isDirectory()) {
    throw new Error(`${folder} is not a folder. Move it away, or choose another data folder.`)
  }
  if (stats.uid !== process.geteuid?.()) {
    throw new Error(`${folder} belongs to another user. Run as them, or choose another folder.`)
  }
  await chmod(folder, 0o700)
}
