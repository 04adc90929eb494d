// Files cross the sandbox's wall as tar streams, so no folder of the host is ever mounted or read.
import type { Files } from '../backend.ts'
import { foldersOf, isFileName } from '../files.ts'

const BLOCK = 512
const FILE = '0'
const FOLDER = '5'
const LONG_NAME = 'L'

const padded = (size: number): number => Math.ceil(size / BLOCK) * BLOCK

function entry(name: string, type: string, body: Uint8Array): Uint8Array[] {
  const header = Buffer.alloc(BLOCK)
  header.write(name, 0, 100)
  header.write(type === FOLDER ? '0000755' : '0000644', 100)
  header.write('0000000\0'.repeat(2), 108)
  header.write(body.length.toString(8).padStart(11, '0'), 124)
  header.write('0'.repeat(11), 136)
  header.write(`        ${type}`, 148)
  header.write('ustar  ', 257)
  const checksum = header.reduce((sum, byte) => sum + byte, 0)
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148)
  const long = Buffer.byteLength(name) > 100
  return [
    ...(long ? entry('././@LongLink', LONG_NAME, Buffer.from(`${name}\0`)) : []),
    header,
    body,
    Buffer.alloc(padded(body.length) - body.length),
  ]
}

export function packTar(files: Files): Buffer {
  return Buffer.concat([
    ...[...foldersOf(files)].flatMap((name) => entry(name, FOLDER, Buffer.alloc(0))),
    ...[...files].flatMap(([name, bytes]) => entry(name, FILE, bytes)),
    Buffer.alloc(2 * BLOCK),
  ])
}

function textOf(field: Buffer): string {
  const end = field.indexOf(0)
  return field.toString('utf8', 0, end < 0 ? field.length : end)
}

/** Only regular files with sound names, never links. Undefined if the archive is not whole. */
export function unpackTar(archive: Buffer): Files | undefined {
  const files: Files = new Map()
  let longName: string | undefined
  for (let at = 0; at + BLOCK <= archive.length;) {
    const header = archive.subarray(at, at + BLOCK)
    if (header[0] === 0) return files
    const size = Number.parseInt(textOf(header.subarray(124, 136)), 8)
    if (!(size >= 0)) return undefined
    const body = archive.subarray(at + BLOCK, at + BLOCK + size)
    const type = header.toString('latin1', 156, 157)
    const name = (longName ?? textOf(header.subarray(0, 100))).replace(/^\.\//, '')
    longName = type === LONG_NAME ? textOf(body) : undefined
    if (type === FILE && isFileName(name)) files.set(name, body)
    at += BLOCK + padded(size)
  }
  return undefined
}
