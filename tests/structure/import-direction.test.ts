import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../support/process.ts'

const root = join(import.meta.dirname, '../..')

test.for<[string, string, boolean]>([
  ['packages/log', '@runlore/contracts', true],
  ['packages/log', '@runlore/outbox', false],
  ['packages/log', '../../outbox/src/index.ts', false],
  ['packages/contracts', '@runlore/log', false],
  ['packages/outbox', '@runlore/log', true],
  ['packages/outbox', '@runlore/runs', false],
  ['packages/runs', '@runlore/outbox', true],
  ['packages/runs', '@runlore/memory', false],
  ['packages/runs', '@runlore/schedules', false],
  ['packages/memory', '@runlore/api', false],
  ['packages/memory', '@runlore/erasure', false],
  ['packages/runs', '@runlore/erasure', false],
  ['packages/erasure', '@runlore/memory', true],
  ['apps/api', '@runlore/runs', true],
  ['apps/api', 'postgres', false],
  ['apps/worker', '@runlore/cli', false],
])('the linter lets %s import %s: %s', ([owner, specifier, allowed]) => {
  const cwd = tempFolder()
  copyFileSync(join(root, '.oxlintrc.json'), join(cwd, '.oxlintrc.json'))
  mkdirSync(join(cwd, owner, 'src'), { recursive: true })
  writeFileSync(
    join(cwd, owner, 'src/a.ts'),
    `import { a } from '${specifier}'\nexport const b = a\n`,
  )
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/oxlint'), {
    cwd,
    encoding: 'utf8',
  })
  expect([status, stdout.includes('no-restricted-imports')]).toEqual([allowed ? 0 : 1, !allowed])
})
