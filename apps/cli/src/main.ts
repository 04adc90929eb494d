#!/usr/bin/env node
import { Problem, SetupError } from '@runlore/contracts'
import { explainDatabaseError } from '@runlore/log'
import { Command } from 'commander'
import { addDoctorCommand } from './commands/doctor.ts'
import { addDocumentsCommands } from './commands/documents.ts'
import { addEvalCommand } from './commands/eval.ts'
import { addInitCommand } from './commands/init.ts'
import { addKeysCommands } from './commands/keys.ts'
import { addMemoryCommands } from './commands/memory.ts'
import { addMigrateCommand } from './commands/migrate.ts'
import { addOutboxCommands } from './commands/outbox.ts'
import { addProbeCommand } from './commands/probe.ts'
import { addPruneCommand } from './commands/prune.ts'
import { addRebuildCommand } from './commands/rebuild.ts'
import { addRunCommand } from './commands/run.ts'
import { addServeCommands } from './commands/serve.ts'
import { addTransferCommands } from './commands/transfer.ts'
import { addUsageCommand } from './commands/usage.ts'
import { loadDotEnv } from './load-config.ts'
import { addPluginCommands } from './plugins/commands.ts'
import { VERSION } from './version.ts'

const program = new Command('runlore')
  .description('Durable agent runs and long-term memory on one Postgres')
  .version(VERSION)
  .showHelpAfterError('Add --help to see how it is used.')

addServeCommands(program)
addMigrateCommand(program)
addInitCommand(program)
addRunCommand(program)
addEvalCommand(program)
addProbeCommand(program)
addKeysCommands(program)
addUsageCommand(program)
addMemoryCommands(program)
addDocumentsCommands(program)
addOutboxCommands(program)
addPruneCommand(program)
addDoctorCommand(program)
addRebuildCommand(program)
addTransferCommands(program)

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit())

try {
  loadDotEnv()
  await addPluginCommands(program, process.argv.slice(2))
  await program.parseAsync()
} catch (thrown) {
  const error = explainDatabaseError(thrown)
  console.error(error instanceof SetupError || error instanceof Problem ? error.message : error)
  process.exitCode = 1
}
// A config's own connections and timers would keep the process alive.
process.stdout.write('', () => process.exit())
