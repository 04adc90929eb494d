import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { errorCode } from '@runlore/log'
import type { Jiti, JitiOptions } from 'jiti'
import { VERSION } from '../version.ts'
import { importUsesPlugin } from './import-uses.ts'
import { withLinks } from './links.ts'
import { lendOwnPackages, ownPackagesFor } from './own-packages.ts'

/** Imports a file of the user's, by its URL. */
export type Importer = (url: string) => Promise<unknown>

/** Whatever compiles a file in jiti's place, such as to keep the result. */
export type Compile = NonNullable<JitiOptions['transform']>

/**
 * Node imports what it can, since that is quick and exact. jiti takes over for code that was written
 * for a bundler or for tsc. It then stays in charge, so that a plugin shares the config's modules.
 */
export function createImporter(configFile: string, compile?: Compile): Importer {
  lendOwnPackages(configFile)
  let jiti: Jiti | undefined
  return async (url) => {
    if (!jiti) {
      try {
        return (await import(url)) as unknown
      } catch (error) {
        if (!isBeyondNode(error)) throw error
      }
      jiti = (await import('jiti')).createJiti(configFile, {
        tsconfigPaths: true,
        jsx: { runtime: 'automatic' },
        virtualModules: await ownPackagesFor(configFile),
        transformOptions: { babel: { plugins: [importUsesPlugin] } },
        fsCache: cacheFolderFor(configFile),
        ...(compile && { transform: compile, fsCache: false }),
      })
    }
    const loader = jiti
    // jiti's interop would offer a module that has no default export as its own.
    return { ...(await withLinks(() => loader.import<object>(url))) }
  }
}

/** jiti's own folder is shared with other programs, which compile the same files without our plugin. */
function cacheFolderFor(configFile: string): string | false {
  const installed = join(dirname(configFile), 'node_modules')
  return existsSync(installed) && join(installed, '.cache', `runlore-${VERSION}`)
}

const NODE_LOADER_ERROR =
  /MODULE_(NOT_FOUND|SPECIFIER)|_IMPORT|TYPESCRIPT_SYNTAX|TYPE_STRIPPING|FILE_EXTENSION|AMBIGUOUS_MODULE/

/** An error that the code itself has thrown would only be thrown again, after the same effects. */
function isBeyondNode(error: unknown): boolean {
  if (error instanceof ReferenceError) return /^(__\w+name|require|module) is/.test(error.message)
  return error instanceof SyntaxError || NODE_LOADER_ERROR.test(errorCode(error) ?? '')
}
