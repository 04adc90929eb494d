import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

const SQLITE_BUSY = 5

export interface FolderLock {
  release(): void
}

/**
 * Returns undefined when the folder is taken, by this process or another. SQLite is Node's only
 * built-in way to a kernel file lock, which ends with its holder however that dies.
 * Keep the result referenced: collecting it frees the lock.
 */
export function tryLockFolder(folder: string): FolderLock | undefined {
  const file = new DatabaseSync(join(folder, 'lock'))
  try {
    file.exec('pragma journal_mode = memory')
    file.exec('begin exclusive')
    return { release: () => file.close() }
  } catch (error) {
    file.close()
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return undefined
    throw error
  }
}
