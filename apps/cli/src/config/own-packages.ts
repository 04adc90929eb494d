// A config can import `runlore`, `zod` and `ai` from a folder where they are not installed.
import { existsSync } from 'node:fs'
import { createRequire, registerHooks } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { LIBRARY_URL } from '../library-url.ts'

const LENT = /^(zod|ai|@ai-sdk\/[\w-]+)(?=\/|$)/
const borrowers = new Set<string>()
const lentUrls = new Set([LIBRARY_URL])

/** Through Node's resolver. */
export function lendOwnPackages(configFile: string): void {
  const configUrl = pathToFileURL(configFile).href
  if (borrowers.has(configUrl)) return
  borrowers.add(configUrl)
  registerHooks({
    resolve(specifier, context, next) {
      // It is a module even in a folder whose package.json does not say so.
      if (specifier === configUrl && configUrl.endsWith('.ts')) {
        return { ...next(specifier, context), format: 'module-typescript' }
      }
      if (specifier === 'runlore') return next(LIBRARY_URL, context)
      try {
        return next(specifier, context)
      } catch (error) {
        if (!LENT.test(specifier)) throw error
        const own = next(specifier, { ...context, parentURL: import.meta.url })
        lentUrls.add(own.url)
        return own
      }
    },
  })
}

/** By specifier, for jiti, which has a resolver of its own. */
export async function ownPackagesFor(configFile: string): Promise<Record<string, unknown>> {
  // An import that has failed leaves these half loaded, which `require` refuses.
  for (const url of lentUrls) await import(url)
  const require = createRequire(configFile)

  function isMissing(specifier: string): boolean {
    const [name] = LENT.exec(specifier) ?? []
    return !!name && !require.resolve.paths(name)?.some((folder) => existsSync(join(folder, name)))
  }

  const has = (specifier: string): boolean => specifier === 'runlore' || isMissing(specifier)
  const load = (specifier: string): unknown =>
    require(fileURLToPath(specifier === 'runlore' ? LIBRARY_URL : import.meta.resolve(specifier)))
  return new Proxy(
    {},
    {
      has: (_, specifier: string) => has(specifier),
      get: (_, specifier: string) => (has(specifier) ? load(specifier) : undefined),
    },
  )
}
