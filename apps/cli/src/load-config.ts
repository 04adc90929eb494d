import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseEnv } from 'node:util'
import { SetupError } from '@runlore/contracts'
import { describeImportError } from './config/import-error.ts'
import { createImporter, type Importer } from './config/importer.ts'
import { type LoadedConfig, loadPlugins } from './plugins/load.ts'
import { readConfig } from './runtime.ts'

export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs'].map(
  (extension) => `runlore.config.${extension}`,
)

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

/** `importerFor` is given the config's path. */
export async function loadConfig(
  importerFor: (file: string) => Importer = createImporter,
): Promise<LoadedConfig> {
  const file = findConfigFile()
  if (!file) return loadPlugins(readConfig({}), '.')
  const path = resolve(file)
  const importer = importerFor(path)
  const module = (await importer(pathToFileURL(path).href).catch((error: unknown) => {
    throw new SetupError(`${file} could not be loaded: ${describeImportError(error)}`)
  })) as { default?: unknown }
  if (!module.default) throw new SetupError(`${file} must have the config as its default export.`)
  return loadPlugins(readConfig(module.default), dirname(path), importer)
}
