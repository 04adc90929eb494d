import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { currentVersion, eventDeclarations } from '@runlore/contracts'

export interface SchemaFiles {
  /** In order: the first is version 1. */
  migrations: { name: string; text: string }[]
  /** Every function, as `create or replace`. They are applied after the migrations. */
  functions: string
  /** The rows of runlore.event_types, as JSON. */
  eventTypes: string
  /** Of the functions and the event types. */
  functionsHash: string
}

export function readSchemaFiles(): SchemaFiles {
  const root = findDbFolder(import.meta.dirname)
  const functions = sqlFilesIn(join(root, 'functions'))
    .map(({ text }) => text)
    .join('\n')
  const eventTypes = JSON.stringify(
    Array.from(eventDeclarations, ([type, { erasedWith = [], subjectAt }]) => ({
      type,
      version: currentVersion(type),
      erased_with: erasedWith,
      subject_at: subjectAt,
    })).filter((row) => row.erased_with.length > 0 || row.version > 1),
  )
  return {
    migrations: sqlFilesIn(join(root, 'migrations')),
    functions,
    eventTypes,
    functionsHash: createHash('sha256').update(functions).update(eventTypes).digest('hex'),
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
