import { parseInput, usageQuerySchema } from '@runlore/contracts'
import { toCsv, usageColumns, wholeUsageReport } from '@runlore/usage'
import { type Command, Option } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printJson, printTable } from './print.ts'

interface Flags {
  app: string
  groupBy: string
  user?: string
  session?: string
  agent?: string
  since?: string
  until?: string
  csv?: boolean
  json?: boolean
}

export function addUsageCommand(program: Command): void {
  program
    .command('usage')
    .description('tokens and cost')
    .option(
      '--group-by <groups>',
      'some of day, model, agent, user, session and purpose',
      'day,model',
    )
    .option('--user <id>')
    .option('--session <id>')
    .option('--agent <name>')
    .option('--since <time>')
    .option('--until <time>')
    .addOption(appOption().default('default'))
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addOption(jsonOption())
    .action(async ({ app, user, session, csv, json, ...filter }: Flags) => {
      const query = parseInput(usageQuerySchema, { ...filter, userId: user, sessionId: session })
      const data = await withRuntime(({ database }) => wholeUsageReport(database.log, app, query))
      if (json) return printJson({ data, nextCursor: null })
      const columns = usageColumns(query.groupBy)
      if (csv) return void process.stdout.write(toCsv(columns, data))

      const groups = columns.slice(0, columns.indexOf('calls'))
      printTable(
        [
          ...groups.map((group) => group.replace('Id', '').toUpperCase()),
          'CALLS',
          'INPUT',
          'OUTPUT',
          'USD',
          'ESTIMATED USD',
        ],
        data.map((row) => [
          ...groups.map((group) => row[group]),
          row.calls,
          row.inputTokens,
          row.outputTokens,
          row.costUsd?.toFixed(6) ?? 'unpriced',
          row.estimatedCalls > 0 ? (row.estimatedCostUsd?.toFixed(6) ?? 'unpriced') : null,
        ]),
      )
    })
}
