// Builds the console into apps/console/dist, unless that is newer than its source.
import { cpSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
export const consoleFolder = join(root, 'apps/console/dist')

const VIEWER_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
  'swagger-ui-bundle.js.LICENSE.txt',
]

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

function sourceChangedAt() {
  const folders = ['apps/console/src', 'apps/console/public', 'packages/client/src']
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  return Math.max(
    ...[...files, 'apps/console/index.html', 'package.json'].map((file) =>
      changedAt(join(root, file)),
    ),
  )
}

export async function buildConsole() {
  if (changedAt(join(consoleFolder, 'index.html')) > sourceChangedAt()) return
  const { build } = await import('vite')
  // Under a test runner NODE_ENV is "test", which would bundle React's development build.
  process.env.NODE_ENV = 'production'
  await build({
    root: join(root, 'apps/console'),
    configFile: false,
    logLevel: 'error',
    // npm, unlike pnpm, does not link the workspace packages.
    resolve: { alias: { '@runlore/client': join(root, 'packages/client/src/index.ts') } },
    // Older targets would have light-dark() rewritten, and the policy allows nothing inline.
    build: { target: 'es2024', cssTarget: 'chrome123', assetsInlineLimit: 0, modulePreload: false },
  })
  for (const name of VIEWER_FILES) {
    cpSync(join(root, 'node_modules/swagger-ui-dist', name), join(consoleFolder, 'viewer', name))
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildConsole()
