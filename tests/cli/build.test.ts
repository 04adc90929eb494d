import { execFile } from 'node:child_process'
import {
  copyFileSync,
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { pdfOf } from '../knowledge/pdf.ts'
import { createSetting } from '../support/world.ts'

const root = join(import.meta.dirname, '../..')
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const dependencies = Object.keys(manifest.dependencies)

let cwd: string
const node = async (args: string[], env: Record<string, string> = {}) =>
  (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout

beforeAll(async () => {
  cwd = mkdtempSync(join(tmpdir(), 'runlore-test-'))
  copyFileSync(join(root, 'package.json'), join(cwd, 'package.json'))
  cpSync(join(root, 'db'), join(cwd, 'db'), { recursive: true })
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'))
  await node([join(root, 'scripts/build.mjs'), cwd])
}, 240_000)
afterAll(() => rmSync(cwd, { recursive: true, force: true }))

/** The dependencies that none of these built files imports. */
function unusedBy(pattern: string): string[] {
  const text = globSync(pattern, { cwd }).map((file) => readFileSync(join(cwd, file), 'utf8'))
  const imports = text.join('\n').matchAll(/(?:from |import\()['"]((?:@[^/'"]+\/)?[^/'"]+)/g)
  const used = new Set(Array.from(imports, ([, name]) => name))
  return dependencies.filter((name) => !used.has(name))
}

test('the built package works without the sources', { timeout: 240_000 }, async () => {
  writeFileSync(
    join(cwd, 'runlore.config.ts'),
    `import { defineConfig } from 'runlore'\nexport default defineConfig({})`,
  )
  expect(await node(['dist/main.js', 'probe'])).toMatch(/^(PASS .+\n)+$/)
})

test('the built package reads documents of every format', async () => {
  const { env } = await createSetting()
  const files = {
    'a.txt': 'Text',
    'a.md': '---\ntitle: A\n---\nMarkdown',
    'a.html': '<p>HTML</p>',
    'a.pdf': pdfOf([[[72, 72, 'PDF']]]),
  }
  for (const [name, body] of Object.entries(files)) writeFileSync(join(cwd, name), body)
  expect(await node(['dist/main.js', 'documents', 'add', 'help', ...Object.keys(files)], env)).toBe(
    '4 stored, 0 unchanged.\n',
  )
})

test('the built package imports every dependency that users install', () => {
  // The published types name this one, and `ai` installs it in any case.
  expect(unusedBy('dist/*.js')).toEqual(['@ai-sdk/provider'])
  expect(unusedBy('dist/types/**/*.d.ts')).not.toContain('@ai-sdk/provider')
})

test('every dependency is pinned to one version', () => {
  const ranges = dependencies.filter((name) => !/^\d+\.\d+\.\d+$/.test(manifest.dependencies[name]))
  expect(ranges).toEqual([])
})

test('an API and a worker start without loading what only some features need', async () => {
  const { env } = await createSetting()
  const printed = await node([join(import.meta.dirname, 'imported-packages.mjs')], env)
  const { imported, started }: Record<string, string[]> = JSON.parse(printed)
  const among = (loaded: string[] = []) => dependencies.filter((name) => loaded.includes(name))

  // Any other dependency must be loaded by `await import()`, where it is first used.
  expect(among(imported)).toEqual([
    '@cfworker/json-schema',
    '@hono/node-server',
    'croner',
    'graphile-worker',
    'hono',
    'ipaddr.js',
    'pgvector',
    'pino',
    'porter2',
    'postgres',
    'uuid',
    'zod',
  ])
  // The built-in tools' schemas are read with `ai`, which imports the other two.
  expect(among(started).filter((name) => !imported?.includes(name))).toEqual([
    '@ai-sdk/provider',
    'ai',
    'eventsource-parser',
  ])
})
