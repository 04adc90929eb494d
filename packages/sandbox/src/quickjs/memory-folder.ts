import { posix } from 'node:path'
import type { Files } from '../backend.ts'
import { FILE_NAME_RULE, foldersOf, isFileName, MAX_FILES, sizeOf } from '../files.ts'

/** The working folder of QuickJS: a map, with no path to the host's files. */
export class MemoryFolder {
  readonly files: Files
  readonly #capacity: number

  constructor(files: Files, capacity: number) {
    this.files = files
    this.#capacity = capacity
  }

  read(path: string): Buffer {
    const bytes = this.files.get(posix.normalize(path))
    if (!bytes) throw new Error(`ENOENT: there is no file "${path}"`)
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  }

  /** False if there is no room. */
  write(path: string, bytes: Uint8Array, append: boolean): boolean {
    const name = posix.normalize(path)
    if (!isFileName(name)) throw new Error(`EACCES: a file's name must be ${FILE_NAME_RULE}`)
    const before = this.files.get(name)
    this.files.set(name, append && before ? Buffer.concat([before, bytes]) : bytes)
    if (!before && [...foldersOf(this.files)].some((folder) => this.files.has(folder))) {
      this.files.delete(name)
      throw new Error(`EEXIST: "${path}" would make one name both a file and a folder`)
    }
    return this.files.size <= MAX_FILES && sizeOf(this.files) <= this.#capacity
  }

  delete(path: string): void {
    this.read(path)
    this.files.delete(posix.normalize(path))
  }

  exists(path: string): boolean {
    return this.files.has(posix.normalize(path)) || this.list(path).length > 0
  }

  list(path: string): string[] {
    const prefix = posix.join(path, '/').replace(/^\.\/$/, '')
    const inside = [...this.files.keys()].filter((name) => name.startsWith(prefix))
    return [...new Set(inside.map((name) => name.slice(prefix.length).split('/')[0]!))].sort()
  }
}
