import { messageOf } from '@runlore/contracts'
import type { Command } from 'commander'
import { findMisspellings } from '../config/misspellings.ts'
import { type Check, fail, ok, warn } from '../doctor/check.ts'
import { checkDatabase } from '../doctor/database.ts'
import { checkLive } from '../doctor/live.ts'
import { checkModels } from '../doctor/models.ts'
import { checkSandbox } from '../doctor/sandbox.ts'
import { findConfigFile, loadConfig } from '../load-config.ts'
import type { LoadedConfig } from '../plugins/load.ts'
import { readSettings, type Settings } from '../settings.ts'
import { jsonOption } from './context.ts'
import { printable, printJson } from './print.ts'

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the database, fleet, models and sandbox, and say how to mend them')
    .option('--live', 'also call each model: a tool, memory, structured output and an extraction')
    .addOption(jsonOption())
    .action(async ({ json, live = false }: { json?: boolean; live?: boolean }) => {
      const checks: Check[] = []
      for await (const check of examine(live)) {
        checks.push(check)
        if (!json) print(check)
      }
      const passed = checks.every(({ status }) => status !== 'fail')
      if (!passed) process.exitCode = 1
      if (json) printJson({ passed, checks })
    })
}

function print({ status, name, detail, fix }: Check): void {
  console.log(printable(`${status.toUpperCase().padEnd(6)}${name.padEnd(14)}${detail}`))
  if (fix) console.log(printable(' '.repeat(20) + fix))
}

async function* examine(live: boolean): AsyncIterable<Check> {
  let config: LoadedConfig
  let settings: Settings
  try {
    config = await loadConfig()
    settings = readSettings(process.env, config)
  } catch (error) {
    yield fail('config', messageOf(error), 'Correct it, and the other checks can run.')
    return
  }
  yield ok('config', findConfigFile() ?? 'no file; the built-in agents only')
  for (const { detail, fix } of findMisspellings(config)) yield warn('config', detail, fix)
  yield* await checkDatabase(settings)
  yield* checkModels(config, settings, process.env)
  yield await checkSandbox(config)
  if (live) yield* checkLive(config, settings, process.env)
}
