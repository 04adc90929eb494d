import { createHash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Template } from '@runlore/testing'
import { openRuntime, readConfig } from '../../apps/cli/src/runtime.ts'
import { loadPlugins } from '../../apps/cli/src/plugins/load.ts'

const root = join(import.meta.dirname, '../..')

/** The schema, the code that installs it, and the versions of graphile-worker and PGlite. */
const SOURCES = [
  'db/*/**/*.sql',
  'packages/log/src/*.ts',
  'packages/contracts/src/events/*.ts',
  'package.json',
  'tests/support/migrated.ts',
]

const hash = createHash('sha256')
for (const file of globSync(SOURCES, { cwd: root }).sort()) {
  hash.update(`${file}\0`).update(readFileSync(join(root, file)))
}

/** A database with the current schema and nothing else: no agent or handler is registered. */
export const migrated: Template = {
  key: hash.digest('hex'),
  async fill(env) {
    const runtime = await openRuntime(await loadPlugins(readConfig({}), root), {
      env: { ...env, LOG_LEVEL: 'silent' },
      migration: 'upgrade',
      isCommand: true,
    })
    await runtime.close()
  },
}
