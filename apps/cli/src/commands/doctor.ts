import { messageOf } from '@runlore/contracts'
import type { Command } from 'commander'
import { type Check, fail, ok } from '../doctor/check.ts'
import { checkDatabase } from '../doctor/database.ts'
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
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const checks = await examine()
      const passed = checks.every(({ status }) => status !== 'fail')
      if (!passed) process.exitCode = 1
      if (json) return printJson({ passed, checks })
      for (const { status, name, detail, fix } of checks) {
        console.log(printable(`${status.toUpperCase().padEnd(6)}${name.padEnd(14)}${detail}`))
        if (fix) console.log(printable(' '.repeat(20) + fix))
      }
    })
}

async function examine(): Promise<Check[]> {
  let config: LoadedConfig
  let settings: Settings
  try {
    config = await loadConfig()
    settings = readSettings(process.env, config)
  } catch (error) {
    return [fail('config', messageOf(error), 'Correct it, and the other checks can run.')]
  }
  return [
    ok('config', findConfigFile() ?? 'no file; the built-in agents only'),
    ...(await checkDatabase(settings)),
    ...checkModels(config, settings, process.env),
    await checkSandbox(config),
  ]
}
