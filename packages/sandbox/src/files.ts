import type { Execution, Files } from './backend.ts'

export const MB = 1024 * 1024
export const MAX_FILES = 1000
/** The code is put in the working folder under this name, so that it can import its neighbours. */
export const PROGRAM = '.main'

export const FILE_NAME_RULE = 'a relative path of at most 255 bytes, such as "data/in.csv"'

export function isFileName(name: string): boolean {
  return (
    Buffer.byteLength(name) <= 255 &&
    name.isWellFormed() &&
    !/[\p{Cc}\uFFFD]/u.test(name) &&
    !name.startsWith(`${PROGRAM}.`) &&
    name.split('/').every((part) => part !== '' && part !== '.' && part !== '..')
  )
}

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0)
}

/** What the code is given is not counted against its disk, so it can always delete a file. */
export function diskBytes({ files, code, limits }: Omit<Execution, 'signal'>): number {
  const pages = (files.size + 1) * 4096
  return limits.diskMb * MB + sizeOf(files) + Buffer.byteLength(code) + pages
}

/** The folders that these files are in, each before those inside it. */
export function foldersOf(files: Files): Set<string> {
  const folders = new Set<string>()
  for (const name of files.keys()) {
    for (const { index } of name.matchAll(/\//g)) folders.add(name.slice(0, index))
  }
  return folders
}
