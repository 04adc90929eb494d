import { rebuild, type RebuildReport } from '@runlore/log'
import type { Command } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printJson, printTable } from './print.ts'
import { showProgress } from './progress.ts'

const SHOWN = 50

interface Flags {
  app?: string
  check?: boolean
  json?: boolean
}

export function addRebuildCommand(program: Command): void {
  program
    .command('rebuild')
    .description('rebuild the projections from the log; safe while the fleet works')
    .option('--check', 'only compare, and exit 1 on a difference')
    .addOption(appOption('only this app (default: all)'))
    .addOption(jsonOption())
    .action(async ({ app, check = false, json }: Flags) => {
      const onProgress = showProgress(check ? 'Streams checked:' : 'Streams rebuilt:')
      const report = await withRuntime(({ database }) =>
        rebuild(database.log, { app, check, by: 'cli', onProgress }),
      )
      if (check && report.differences.length > 0) process.exitCode = 1
      if (json) printJson(report)
      else printReport(report, check)
    })
}

function printReport({ streams, events, differences }: RebuildReport, check: boolean): void {
  const done = `${check ? 'Checked' : 'Rebuilt'} ${streams} streams with ${events} events`
  if (differences.length === 0) return console.log(`${done}: no differences.`)
  printTable(
    ['TABLE', 'STREAM'],
    differences
      .slice(0, SHOWN)
      .map(({ table, streamId, orphan }) => [
        table,
        streamId + (orphan ? ' (no such stream)' : ''),
      ]),
  )
  if (differences.length > SHOWN) {
    console.log(`… and ${differences.length - SHOWN} more, which --json lists.`)
  }
  const tables = Array.from(new Set(differences.map(({ table }) => table))).join(', ')
  const found = `${differences.length} ${differences.length === 1 ? 'difference' : 'differences'}`
  console.log(
    check
      ? `${done}: ${found}, in ${tables}. Run "runlore rebuild" to mend that.`
      : `${done}: mended ${found}, in ${tables}.`,
  )
}
