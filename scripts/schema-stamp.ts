import { existsSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { readSchemaFiles, type SchemaFiles } from '../packages/log/src/schema-files.ts'

/**
 * The line of db/schema.sql that ties the functions to a migration number. Each released number has
 * a database in tests/fixtures, and from then on its functions cannot change.
 */
export function schemaStamp(
  { migrations, functionsHash }: SchemaFiles = readSchemaFiles(),
): string {
  const version = migrations.length
  const released = new URL(`../tests/fixtures/schema-${version}.sql.gz`, import.meta.url)
  if (existsSync(released) && !gunzipSync(readFileSync(released)).includes(functionsHash)) {
    throw new Error(
      `The SQL functions or the event types have changed since schema ${version} was released. ` +
        'Add a migration, even an empty one, so that an older runlore does not put its own back.',
    )
  }
  return `-- Schema ${version}, with the functions ${functionsHash.slice(0, 16)}.`
}
