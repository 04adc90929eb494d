import type { CallFiles } from '@runlore/contracts'
import type { Files } from './backend.ts'
import { foldersOf, isFileName, MAX_FILES } from './files.ts'

export interface GivenFiles {
  files: Files
  /** The names of those for which there was no room. */
  leftOut: string[]
}

/**
 * The run's files, as the code finds them: of those with one name the newest, and the newest first
 * while there is room. `kept` has, by name, the event that wrote each file of a kept folder.
 */
export async function readGivenFiles(
  source: CallFiles,
  roomBytes: number,
  kept: Map<string, string> | undefined,
): Promise<GivenFiles> {
  // A kept folder has what earlier code has written, but for what it has deleted since.
  const listed = (await source.list()).filter(({ origin }) => !kept || origin !== 'sandbox')
  const byName = new Map(
    listed.map((file) => [file.name && isFileName(file.name) ? file.name : file.id, file]),
  )
  const given: GivenFiles = { files: new Map(), leftOut: [] }
  let left = roomBytes
  for (const [name, { id, bytes }] of Array.from(byName).reverse()) {
    // Ids are in the order of time.
    if (id < (kept?.get(name) ?? '')) continue
    if (bytes > left || given.files.size + (kept?.size ?? 0) >= MAX_FILES) {
      given.leftOut.push(name)
      continue
    }
    left -= bytes
    given.files.set(name, await source.read(id))
  }
  return given
}

/** Later ones replace earlier ones. A name cannot be both a file's and a folder's. */
export function overlay(...layers: Files[]): Files {
  const files: Files = new Map(layers.flatMap((layer) => Array.from(layer)))
  for (const folder of foldersOf(files)) files.delete(folder)
  return files
}
