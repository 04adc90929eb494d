import type { Command } from 'commander'
import { jsonOption, withRuntime } from './context.ts'
import { printJson } from './print.ts'

export function addMigrateCommand(program: Command): void {
  program
    .command('migrate')
    .description("bring the database's schema up to date")
    .addOption(jsonOption())
    .action(({ json }: { json?: boolean }) =>
      withRuntime(async (runtime) => {
        // So that enqueue_run knows the config's agents before any other process has started.
        await runtime.register()
        const { migration } = runtime.database
        if (json) return printJson(migration)
        for (const name of migration.applied) console.log(`Applied ${name}`)
        console.log(`The schema is up to date, at version ${migration.version}.`)
      }, 'upgrade'),
    )
}
