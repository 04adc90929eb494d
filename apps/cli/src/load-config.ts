import { existsSync, readFileSync, statSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { dirname, extname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseEnv } from 'node:util'
import { messageOf, SetupError } from '@runlore/contracts'
import { type LoadedConfig, loadPlugins } from './plugins/load.ts'
import { readConfig } from './runtime.ts'

const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs'].map((extension) => `runlore.config.${extension}`)

/** Variables that are already set win. They go into `process.env`, where a config can read them. */
export function loadDotEnv(): void {
  // A Python environment is often a folder of this name.
  if (!existsSync('.env') || statSync('.env').isDirectory()) return
  const bytes = readFileSync('.env')
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)
  for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value
}

export function findConfigFile(): string | undefined {
  const named = process.env['RUNLORE_CONFIG']
  if (!named) return CONFIG_FILES.find((file) => existsSync(file))
  if (existsSync(named)) return named
  throw new SetupError(`RUNLORE_CONFIG names ${named}, which does not exist.`)
}

export async function loadConfig(): Promise<LoadedConfig> {
  const file = findConfigFile()
  if (!file) return loadPlugins(readConfig({}), '.')
  const url = pathToFileURL(resolve(file)).href
  lendOwnPackages(url)
  const module = (await import(url).catch((error: unknown) => {
    throw new SetupError(`${file} could not be loaded: ${messageOf(error).split('\n')[0]}`)
  })) as { default?: unknown }
  if (!module.default) throw new SetupError(`${file} must have the config as its default export.`)
  return loadPlugins(readConfig(module.default), dirname(resolve(file)))
}

/** Lets a config import `runlore`, `zod` and `ai` from a folder where they are not installed. */
function lendOwnPackages(configUrl: string): void {
  const library = new URL(`./index${extname(import.meta.url)}`, import.meta.url).href
  registerHooks({
    resolve(specifier, context, next) {
      // It is a module even in a folder whose package.json does not say so.
      if (specifier === configUrl && configUrl.endsWith('.ts')) {
        return { ...next(specifier, context), format: 'module-typescript' }
      }
      if (specifier === 'runlore') return next(library, context)
      try {
        return next(specifier, context)
      } catch (error) {
        if (!/^(zod|ai|@ai-sdk\/[\w-]+)(\/|$)/.test(specifier)) throw error
        return next(specifier, { ...context, parentURL: import.meta.url })
      }
    },
  })
}
