// Starts the built package's API and worker, and prints which packages were loaded by the import,
// and which by the end of the start.
import { createRequire, registerHooks } from 'node:module'
import { pathToFileURL } from 'node:url'

const files = new Set()
registerHooks({
  load(url, context, next) {
    files.add(url)
    return next(url, context)
  },
})

function loaded() {
  const all = [...files, ...Object.keys(createRequire(import.meta.url).cache)]
  const names = all.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [])
  return Array.from(new Set(names))
}

const { createRunlore } = await import(pathToFileURL('dist/index.js').href)
const imported = loaded()

const runlore = createRunlore()
await runlore.startWorker()
await runlore.fetch(new Request('http://localhost/readyz'))
const started = loaded()

await runlore.close()
console.log(JSON.stringify({ imported, started }))
