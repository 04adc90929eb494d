import { existsSync, realpathSync } from 'node:fs'
import { createRequire, registerHooks } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { TransformResult } from 'jiti'
import { type Compile, createImporter, type Importer } from '../config/importer.ts'

/** The user's own files, which are the config and what it imports, short of installed packages. */
export interface Sources {
  /** An importer that reads all of them afresh. */
  renew(configFile: string): Importer
}

/** `onFile` hears of each file as it is about to be used, even if it then fails to load. */
export function trackSources(onFile: (file: string) => void): Sources {
  const require = createRequire(import.meta.url)
  const files = new Set<string>()
  let version = 0
  let hooks: { deregister(): void } | undefined

  function note(file: string): void {
    files.add(file)
    onFile(file)
  }

  // Node never forgets an ES module, so each version of one needs a URL of its own.
  function versionImports(): { deregister(): void } {
    return registerHooks({
      resolve(specifier, context, next) {
        const resolved = next(specifier, context)
        const [file, parent] = [pathOf(resolved.url), pathOf(context.parentURL)]
        if (!file || isInstalled(file) || /^runlore(\/|$)/.test(specifier)) return resolved
        // jiti hands plain JavaScript back to Node.
        const isOwn =
          files.has(file) || files.has(parent ?? '') || /\/jiti\/lib\//.test(parent ?? '')
        if (!isOwn) return resolved
        note(file)
        if (Array.from(context.conditions).includes('require')) return resolved
        const url = new URL(resolved.url)
        const ofParent = new URL(context.parentURL ?? url).searchParams.get('version')
        url.searchParams.set('version', ofParent ?? String(version))
        return { ...resolved, url: url.href }
      },
    })
  }

  // Compiling is most of the cost of a reload, and a save changes few files.
  const compiled = new Map<string, { source: string; result: TransformResult }>()
  const compile: Compile = (options) => {
    const { filename = '', source } = options
    if (!isInstalled(filename)) note(filename)
    const key = `${options.async} ${filename}`
    const known = compiled.get(key)
    if (known?.source === source) return known.result
    const { createJiti } = require('jiti') as typeof import('jiti')
    const result = { code: createJiti(filename, { fsCache: false }).transform(options) }
    compiled.set(key, { source, result })
    return result
  }

  return {
    renew(configFile) {
      version++
      for (const file of files) delete require.cache[file]
      for (const file of [configFile, join(dirname(configFile), 'tsconfig.json')]) note(file)
      const importer = createImporter(configFile, compile)
      hooks ??= versionImports()
      return (url) => {
        const file = fileURLToPath(url)
        if (!isInstalled(file)) note(existsSync(file) ? realpathSync(file) : file)
        return importer(url)
      }
    },
  }
}

function pathOf(url: string | undefined): string | undefined {
  return url?.startsWith('file:') ? fileURLToPath(url) : undefined
}

function isInstalled(file: string): boolean {
  return /[\\/]node_modules[\\/]/.test(file)
}
