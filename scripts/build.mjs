// Bundles the workspace packages into dist/. Plain JavaScript, because `prepare` runs it with
// whatever Node the installer has. An argument names another folder to put dist/ in, which must
// have package.json, db/ and node_modules/.
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { buildConsole, consoleFolder } from './build-console.mjs'
import { buildTestDatabase } from './build-test-database.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(resolve(process.argv[2] ?? root), 'dist')
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const installed = {
  ...manifest.dependencies,
  ...manifest.optionalDependencies,
  ...manifest.peerDependencies,
}

// The root cannot depend on the workspace packages: a `workspace:` entry breaks npm's installs.
const alias = { '@runlore/probes': join(root, 'probes/src/index.ts') }
for (const group of ['apps', 'packages']) {
  for (const name of readdirSync(join(root, group))) {
    alias[`@runlore/${name}`] = join(root, group, name, 'src/index.ts')
  }
}

function external(id) {
  if (id.startsWith('.') || isAbsolute(id) || id.startsWith('@runlore/')) return false
  if (isBuiltin(id) || /^(@[^/]+\/)?[^/]+/.exec(id)[0] in installed) return true
  throw new Error(`"${id}" is imported, but is not among the root package's dependencies.`)
}

rmSync(dist, { recursive: true, force: true })
await build({
  cwd: root,
  input: {
    main: 'apps/cli/src/main.ts',
    index: 'apps/cli/src/index.ts',
    adk: 'packages/adk/src/index.ts',
    client: 'packages/client/src/index.ts',
    testing: 'apps/cli/src/testing/index.ts',
    'throwaway-thread': 'packages/embedded/src/throwaway-thread.ts',
    'database-thread': 'packages/embedded/src/database-thread.ts',
    'document-thread': 'packages/documents/src/document-thread.ts',
    'quickjs-thread': 'packages/sandbox/src/quickjs/quickjs-thread.ts',
  },
  platform: 'node',
  resolve: { alias },
  external,
  // One flat folder and one extension: the code finds `index` and the threads beside itself.
  output: { dir: dist, entryFileNames: '[name].js', chunkFileNames: 'chunk-[hash].js' },
})
chmodSync(join(dist, 'main.js'), 0o755)

await buildTestDatabase(dist)
await buildConsole()
cpSync(consoleFolder, join(dist, 'console'), { recursive: true })

// The declarations keep the source's layout, with paths in place of the workspace packages' names.
const types = join(dist, 'types')
const tsc = join(root, 'node_modules/typescript/bin/tsc')
execFileSync(process.execPath, [tsc, '-p', 'scripts/tsconfig.types.json', '--outDir', types], {
  cwd: root,
  stdio: 'inherit',
})
for (const name of readdirSync(types, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue
  const file = join(types, name)
  const pathTo = (id) => relative(dirname(join(root, name)), alias[id]).replaceAll('\\', '/')
  const text = readFileSync(file, 'utf8')
    .replace(/(?<=['"])@runlore\/[\w-]+(?=['"])/g, (id) => `./${pathTo(id)}`)
    .replace(/(?<=['"]\.[^'"]*)\.ts(?=['"])/g, '.js')
  writeFileSync(file, text)
}
