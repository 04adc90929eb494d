import { randomUUID } from 'node:crypto'
import { messageOf, type PluginCommand } from '@runlore/contracts'
import type { Command } from 'commander'
import { loadConfig } from '../load-config.ts'
import { type LoadedConfig, RESERVED_COMMANDS } from './load.ts'
import { openRuntime, type Runtime } from '../runtime.ts'

/** Reserved commands are left to load the config themselves: some must work without one. */
export async function addPluginCommands(program: Command, args: string[]): Promise<void> {
  const [first = '--help'] = args
  const own = new Map(program.commands.map((command) => [command.name(), command]))
  if (['--version', '-V'].includes(first)) return
  if (own.has(first) && RESERVED_COMMANDS.includes(first)) return

  const wantsOwnHelp = (own.has(first) ? args : [first]).some((arg) => /^(--help|-h)$/.test(arg))
  const config = await loadConfig().catch((error: unknown) => {
    if (first !== 'help' && !wantsOwnHelp) throw error
    console.error(`Commands of plugins are not listed. ${messageOf(error)}`)
  })
  if (!config) return
  for (const [name, command] of config.plugins.flatMap((each) => Object.entries(each.commands))) {
    own.get(name)?.name(`builtin:${name}`)
    program
      .command(name)
      .description(command.description)
      .argument('[args...]')
      .allowUnknownOption()
      .action((rest: string[]) => runCommand(command, rest, config))
  }
}

async function runCommand(
  command: PluginCommand,
  args: string[],
  config: LoadedConfig,
): Promise<void> {
  const key = randomUUID()
  // Only a command that calls the API needs a database.
  let runtime: Promise<Runtime> | undefined
  let api: ReturnType<Runtime['createApi']> | undefined

  async function fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const opened = await (runtime ??= openRuntime(config, {
      env: process.env,
      migration: 'install',
    }))
    api ??= opened.createApi(key)
    const headers = new Headers(init.headers)
    headers.set('authorization', `Bearer ${key}`)
    return api(new Request(new URL(path, 'http://localhost'), { ...init, headers }))
  }

  try {
    const code = await command.run(args, { fetch })
    if (typeof code === 'number') process.exitCode = code
  } finally {
    await (await runtime?.catch(() => undefined))?.close()
  }
}
