import { applyRetention, daysAgo, isAnySet, pruneWork } from '@runlore/erasure'
import { timeAgo } from '@runlore/log'
import { type Command, Option } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printJson } from './print.ts'
import { showProgress } from './progress.ts'
import { parseAge } from './time-flags.ts'

const DEFAULT_AGE = '30d'

interface Flags {
  olderThan?: number
  app?: string
  dryRun?: boolean
  json?: boolean
}

export function addPruneCommand(program: Command): void {
  program
    .command('prune')
    .description("apply the config's retention, and delete old finished outbox rows and spans")
    .addOption(
      new Option(
        '--older-than <age>',
        `of outbox rows and spans, in s, m, h or d (default: retention.outboxDays, or ${DEFAULT_AGE})`,
      ).argParser(parseAge),
    )
    .addOption(appOption('only this app'))
    .option('--dry-run', 'only count')
    .addOption(jsonOption())
    .action(async ({ olderThan, app, dryRun, json }: Flags) => {
      const pruned = await withRuntime(async ({ database: { log }, config: { retention } }) => {
        const request = { app, dryRun, by: 'cli' }
        const expired = isAnySet(retention) && (await applyRetention(log, retention, request))
        const inConfig = olderThan === undefined && (await daysAgo(log, retention.outboxDays))
        const before = inConfig || (await timeAgo(log, olderThan ?? parseAge(DEFAULT_AGE)))
        const onProgress = showProgress('Deleting')
        return { ...expired, ...(await pruneWork(log, { ...request, before, onProgress })) }
      })
      if (json) return printJson(pruned)
      const verb = dryRun ? 'Would delete' : 'Deleted'
      const { outboxRows, deltas, spans, runs, sessions, events } = pruned
      if (runs !== undefined) {
        console.log(
          `${verb} runs: ${runs}, sessions: ${sessions}${dryRun ? '' : `, events: ${events}`}.`,
        )
      }
      console.log(`${verb} outbox rows: ${outboxRows}, deltas: ${deltas}, spans: ${spans}.`)
    })
}
