import { statSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Config, parseInput, type Plugin, pluginSchema, SetupError } from '@runlore/contracts'
import { MEMORY_TOOLS } from '@runlore/memory'
import { RUN_CODE, type SandboxBackend } from '@runlore/sandbox'
import { describeImportError } from '../config/import-error.ts'
import type { Importer } from '../config/importer.ts'
import { orSetupError } from '../settings.ts'

/** A config that includes its plugins' tools, agents and handlers. */
export interface LoadedConfig extends Config {
  plugins: Plugin[]
}

/**
 * The commands that no plugin has ever been allowed. Never add to these: a plugin may have the name
 * already. Every other command of Runlore's gives way to a plugin's, in `addPluginCommands`.
 */
export const RESERVED_COMMANDS = (
  'start api worker migrate init doctor run probe outbox rebuild keys memory export import ' +
  'prune usage help'
).split(' ')

/** Paths and package names are found from `folder`. */
export async function loadPlugins(
  config: Config,
  folder: string,
  importer: Importer = (url) => import(url),
): Promise<LoadedConfig> {
  const plugins: Plugin[] = []
  for (const [index, entry] of config.plugins.entries()) {
    const isNamed = typeof entry === 'string'
    const manifest = isNamed ? await importManifest(entry, folder, importer) : entry
    const prefix = `The plugin ${isNamed ? `"${entry}"` : `at plugins.${index}`} is invalid. `
    const plugin = orSetupError(prefix, () => parseInput(pluginSchema, manifest, { suggest: true }))
    if (plugins.some(({ name }) => name === plugin.name)) {
      throw new SetupError(`The plugin "${plugin.name}" is listed twice.`)
    }
    plugins.push(plugin)
  }

  const tools = [...Object.keys(config.tools), ...MEMORY_TOOLS, RUN_CODE]
  refuseClashes(plugins, 'tools', tools)
  refuseClashes(plugins, 'agents', Object.keys(config.agents))
  refuseClashes(plugins, 'handlers', Object.keys(config.handlers))
  refuseClashes(plugins, 'commands', RESERVED_COMMANDS)
  refuseClashes(plugins, 'sandboxBackends', [])

  const merged = <Part extends 'tools' | 'agents' | 'handlers'>(part: Part): Config[Part] =>
    Object.assign({}, config[part], ...plugins.map((plugin) => plugin[part])) as Config[Part]
  return {
    ...config,
    tools: merged('tools'),
    agents: merged('agents'),
    handlers: merged('handlers'),
    plugins,
  }
}

export function backendsOf(plugins: Plugin[]): Record<string, SandboxBackend> {
  const backends = plugins.flatMap((plugin) => Object.entries(plugin.sandboxBackends))
  return Object.fromEntries(backends) as Record<string, SandboxBackend>
}

type Part = 'tools' | 'agents' | 'handlers' | 'commands' | 'sandboxBackends'

function refuseClashes(plugins: Plugin[], part: Part, taken: string[]): void {
  const owners = new Map(taken.map((name) => [name, 'the config or Runlore itself']))
  for (const plugin of plugins) {
    for (const name of Object.keys(plugin[part])) {
      const owner = owners.get(name)
      if (owner) {
        throw new SetupError(
          `The plugin "${plugin.name}" defines ${part}.${name}, and so does ${owner}. Rename one.`,
        )
      }
      owners.set(name, `the plugin "${plugin.name}"`)
    }
  }
}

async function importManifest(name: string, folder: string, importer: Importer): Promise<unknown> {
  try {
    const module = (await importer(locate(name, folder))) as { default?: unknown }
    if (module.default) return module.default
    throw new Error('its default export must be the manifest.')
  } catch (error) {
    throw new SetupError(`The plugin "${name}" could not be loaded: ${describeImportError(error)}`)
  }
}

function locate(name: string, folder: string): string {
  const path = resolve(folder, name)
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile()
  if (isFile || name.startsWith('.') || isAbsolute(name)) return pathToFileURL(path).href

  // Node resolves a name from the importing module only, and require.resolve misses a package
  // that exports nothing but ES modules. Nothing else runs while this hook is in place.
  const parentURL = pathToFileURL(join(folder, '/')).href
  const hook = registerHooks({
    resolve: (specifier, context, next) => next(specifier, { ...context, parentURL }),
  })
  try {
    return import.meta.resolve(name)
  } finally {
    hook.deregister()
  }
}
