import { execFile } from 'node:child_process'
import { copyFileSync, cpSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { tempFolder } from '../support/process.ts'

const root = join(import.meta.dirname, '../..')

test('the built package works without the sources', { timeout: 240_000 }, async () => {
  const cwd = tempFolder()
  const node = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, args, { cwd, env: {} })).stdout
  await node(join(root, 'scripts/build.mjs'), cwd)
  copyFileSync(join(root, 'package.json'), join(cwd, 'package.json'))
  cpSync(join(root, 'db'), join(cwd, 'db'), { recursive: true })
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'))
  writeFileSync(
    join(cwd, 'runlore.config.ts'),
    `import { defineConfig } from 'runlore'\nexport default defineConfig({})`,
  )
  expect(await node('dist/main.js', 'probe')).toMatch(/^(PASS .+\n)+$/)
})
