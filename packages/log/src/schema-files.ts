import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export interface SchemaFiles {
  /** In order: the first is version 1. */
  migrations: { name: string; text: string }[]
  /** Every function, as `create or replace`. They are applied after the migrations. */
  functions: string
  functionsHash: string
}

export function readSchemaFiles(): SchemaFiles {
  const root = findDbFolder(import.meta.dirname)
  const functions = sqlFilesIn(join(root, 'functions'))
    .map(({ text }) => text)
    .join('\n')
  return {
    migrations: sqlFilesIn(join(root, 'migrations')),
    functions,
    functionsHash: createHash('sha256').update(functions).digest('hex'),
  }
}

// db/ lies at the root, which is three folders above the source and one above the bundle.
function findDbFolder(from: string): string {
  if (existsSync(join(from, 'db', 'migrations'))) return join(from, 'db')
  if (dirname(from) === from) throw new Error('The db folder is missing from this installation.')
  return findDbFolder(dirname(from))
}

function sqlFilesIn(folder: string): { name: string; text: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }))
}
