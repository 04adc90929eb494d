import { existsSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

/** The program's full path. A name that is a path already is only checked. */
export function findProgram(
  name: string,
  folders = (process.env['PATH'] ?? '').split(delimiter),
): string | undefined {
  const names = process.platform === 'win32' ? [name, `${name}.exe`] : [name]
  return (/[\\/]/.test(name) ? ['.'] : folders)
    .flatMap((folder) => names.map((each) => resolve(folder, each)))
    .find((path) => existsSync(path))
}
