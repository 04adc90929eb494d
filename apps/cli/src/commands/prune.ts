import { timeAgo } from '@runlore/log'
import { pruneOutbox } from '@runlore/outbox'
import { isRowOfFailedRun, pruneDeltas } from '@runlore/runs'
import { pruneSpans } from '@runlore/tracing'
import { type Command, Option } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printJson } from './print.ts'
import { showProgress } from './progress.ts'
import { parseAge } from './time-flags.ts'

interface Flags {
  olderThan: number
  app?: string
  dryRun?: boolean
  json?: boolean
}

export function addPruneCommand(program: Command): void {
  program
    .command('prune')
    .description(
      'delete old finished outbox rows, spans and leftover deltas; never events or dead letters',
    )
    .addOption(
      new Option('--older-than <age>', 'finished at least this long ago, in s, m, h or d')
        .argParser(parseAge)
        .default(parseAge('30d'), '30d'),
    )
    .addOption(appOption('only this app'))
    .option('--dry-run', 'only count')
    .addOption(jsonOption())
    .action(async ({ olderThan, app, dryRun, json }: Flags) => {
      const pruned = await withRuntime(async ({ database: { log } }) => {
        const request = { before: await timeAgo(log, olderThan), app, dryRun }
        const outboxRows = await pruneOutbox(log, {
          ...request,
          keep: isRowOfFailedRun(log.sql),
          by: 'cli',
          onProgress: showProgress('Deleting'),
        })
        const deltas = await pruneDeltas(log, request)
        return { outboxRows, deltas, spans: await pruneSpans(log, request) }
      })
      if (json) return printJson(pruned)
      const verb = dryRun ? 'Would delete' : 'Deleted'
      const { outboxRows, deltas, spans } = pruned
      console.log(`${verb} outbox rows: ${outboxRows}, deltas: ${deltas}, spans: ${spans}.`)
    })
}
