import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Tells whether files have changed, by their paths. Unlike the system's notifications, that also works
 * for a file that is replaced by a rename, one that is yet to be made, and one on a mounted folder.
 */
export interface Stamps {
  /** Remembers a file or a folder as it is now, unless it is remembered already. */
  add(path: string): void
  /** Those that differ from when this was last asked. */
  takeChanged(): string[]
  clear(): void
}

export function createStamps(): Stamps {
  const stamps = new Map<string, string>()
  return {
    add: (path) => void stamps.set(path, stamps.get(path) ?? stampOf(path)),
    takeChanged: () =>
      Array.from(stamps).flatMap(([path, before]) => {
        const now = stampOf(path)
        stamps.set(path, now)
        return now === before ? [] : path
      }),
    clear: () => stamps.clear(),
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path)
    return `${ino} ${size} ${mtimeMs}`
  } catch {
    return 'missing'
  }
}

const MAX_FOLDERS = 2000

/** The folders in which a missing file or package might appear, nearest first. */
export function foldersUnder(root: string): string[] {
  const folders = [root]
  for (const folder of folders) {
    if (folders.length >= MAX_FOLDERS) break
    if (folder.endsWith('node_modules')) continue
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory() && !entry.name.startsWith('.'))
          folders.push(join(folder, entry.name))
      }
    } catch {
      // What cannot be read cannot be imported either.
    }
  }
  return folders
}
