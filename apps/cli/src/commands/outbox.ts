import {
  backfillRequestSchema,
  handlerNameSchema,
  idSchema,
  type OutboxFilter,
  outboxFilterSchema,
  pageFields,
  parseInput,
  replayRequestSchema,
  rowStatusSchema,
  SetupError,
} from '@runlore/contracts'
import {
  backfillOutbox,
  discardOutbox,
  getOutboxRow,
  listOutbox,
  type OperatorAction,
  outboxStats,
  replayOutbox,
  unsubscribe,
} from '@runlore/outbox'
import { createReplayRules } from '@runlore/worker'
import { type Command, InvalidArgumentError, Option } from 'commander'
import type { z } from 'zod'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printRowDetails, printRows, printStats } from './outbox-print.ts'
import { printJson } from './print.ts'
import { showProgress } from './progress.ts'
import { parseTime } from './time-flags.ts'

interface Flags extends Pick<OutboxFilter, 'status' | 'handler' | 'since' | 'until'> {
  app: string
  event?: string
  run?: string
  limit?: number
  cursor?: string
  dryRun?: boolean
  json?: boolean
}

export function addOutboxCommands(program: Command): void {
  const outbox = program.command('outbox').description('inspect, replay and discard deliveries')
  const add = (name: string, description: string, options: Option[]): Command =>
    [...options, appOption().default('default'), jsonOption()].reduce(
      (command, option) => command.addOption(option),
      outbox.command(name).description(description),
    )
  const anyStatus = (): Option => statusOption(rowStatusSchema.options)
  const actionOptions = (): Option[] => [
    statusOption(['dead', 'done']).default('dead'),
    ...filterOptions(),
    dryRunOption(),
  ]

  add('stats', 'count the open rows, by handler', [anyStatus(), ...filterOptions()]).action(stats)
  add('list', 'list rows, newest first', [anyStatus(), ...filterOptions()])
    .option('--limit <n>', 'at most this many (100)', checked(pageFields.limit))
    .option('--cursor <cursor>', 'go on from an earlier page')
    .action(list)
  add('show', "show an event's rows, with their failed attempts", [anyStatus(), ...filterOptions()])
    .argument('[event]', "the event's id; a run's id is that of its first event", checked(idSchema))
    .argument('[handler]', 'only this handler', checked(handlerNameSchema))
    .action(show)
  add('replay', 'deliver dead or finished rows again', actionOptions()).action(replay)
  add('discard', 'give up on rows', actionOptions()).action(discard)
  add('backfill', 'run a handler over past events', [...timeOptions(), dryRunOption()])
    .argument('<handler>', 'one of the config, or webhook.deliver:NAME', checked(handlerNameSchema))
    .action(backfill)
  outbox
    .command('unsubscribe')
    .description('forget a handler that no config has any more, and discard its rows in all apps')
    .argument('<handler>', "the handler's name", checked(handlerNameSchema))
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action(forget)
}

async function stats(flags: Flags): Promise<void> {
  const counts = await withRuntime(({ database }) =>
    outboxStats(database.log, flags.app, filterOf(flags)),
  )
  if (flags.json) printJson(counts)
  else printStats(counts)
}

async function list(flags: Flags): Promise<void> {
  const { app, limit = 100, cursor } = flags
  const page = await withRuntime(({ database }) =>
    listOutbox(database.log, app, { ...filterOf(flags), limit, cursor }),
  )
  if (flags.json) return printJson(page)
  printRows(page.data)
  if (page.nextCursor) console.error(`There are more: add --cursor ${page.nextCursor}`)
}

/** With the event and the handler, the JSON is that one row. Otherwise it is a list. */
async function show(event: string | undefined, name: string | undefined, flags: Flags) {
  const filter = filterOf({ ...flags, event: event ?? flags.event, handler: name ?? flags.handler })
  if (!filter.eventId && !filter.runId) {
    throw new SetupError('Give an event\'s id, or --run. "runlore outbox list" shows them.')
  }
  const rows = await withRuntime(async ({ database: { log } }) => {
    const { data } = await listOutbox(log, flags.app, { ...filter, limit: 1000 })
    return Promise.all(data.map((row) => getOutboxRow(log, flags.app, row)))
  })
  if (rows.length === 0) throw new SetupError(`The app "${flags.app}" has no such outbox row.`)
  if (!flags.json) return printRowDetails(rows)
  const isOne = filter.eventId && rows[0]?.handler === filter.handler
  printJson(isOne ? rows[0] : { data: rows, nextCursor: null })
}

async function replay(flags: Flags): Promise<void> {
  const request = parseInput(replayRequestSchema, { ...filterOf(flags), dryRun: flags.dryRun })
  const result = await withRuntime(({ database, services }) =>
    replayOutbox(database.log, request, actionOf(flags, 'Replaying'), createReplayRules(services)),
  )
  report(result, flags, { would: 'replay', did: 'Replayed' })
}

async function discard(flags: Flags): Promise<void> {
  const request = parseInput(replayRequestSchema, { ...filterOf(flags), dryRun: flags.dryRun })
  const result = await withRuntime(({ database }) =>
    discardOutbox(database.log, request, actionOf(flags, 'Discarding')),
  )
  report(result, flags, { would: 'discard', did: 'Discarded' })
}

async function backfill(handler: string, flags: Flags): Promise<void> {
  const { since, until, dryRun } = flags
  const request = parseInput(backfillRequestSchema, { handler, since, until, dryRun })
  const result = await withRuntime(({ database }) =>
    backfillOutbox(database.log, request, actionOf(flags, 'Adding')),
  )
  report(result, flags, { would: 'add', did: 'Added' })
}

async function forget(handler: string, flags: Flags): Promise<void> {
  const result = await withRuntime(({ config, database }) => {
    if (Object.hasOwn(config.handlers, handler)) {
      throw new SetupError(`The config still has "${handler}". Remove it there first.`)
    }
    return unsubscribe(database.log, handler, { by: 'cli', dryRun: flags.dryRun })
  })
  report(result, flags, { would: 'unsubscribe it and discard', did: 'Unsubscribed, and discarded' })
}

function report(result: { matched: number }, flags: Flags, verb: { would: string; did: string }) {
  if (flags.json) return printJson(result)
  const rows = `${result.matched} ${result.matched === 1 ? 'row' : 'rows'}`
  console.log(flags.dryRun ? `Would ${verb.would} ${rows}.` : `${verb.did} ${rows}.`)
}

function actionOf({ app }: Flags, verb: string): OperatorAction {
  return { app, by: 'cli', onProgress: showProgress(verb) }
}

function filterOf({ status, handler, event, run, since, until }: Flags): OutboxFilter {
  const filter = { status, handler, eventId: event, runId: run, since, until }
  return parseInput(outboxFilterSchema, filter)
}

function statusOption(statuses: string[]): Option {
  return new Option('--status <status>', 'rows with this status').choices(statuses)
}

function filterOptions(): Option[] {
  return [
    new Option('--handler <name>', 'of this handler').argParser(checked(handlerNameSchema)),
    new Option('--event <id>', 'of this event').argParser(checked(idSchema)),
    new Option('--run <id>', "of this run's events").argParser(checked(idSchema)),
    ...timeOptions(),
  ]
}

function timeOptions(): Option[] {
  return [
    new Option('--since <time>', 'of events from this time, date or age (2h)').argParser(parseTime),
    new Option('--until <time>', 'of events before this time, date or age').argParser(parseTime),
  ]
}

function dryRunOption(): Option {
  return new Option('--dry-run', 'only count')
}

function checked<T>(schema: z.ZodType<T>): (text: string) => T {
  return (text) => {
    const result = schema.safeParse(text)
    if (result.success) return result.data
    const mistake = result.error.issues[0]?.message ?? ''
    throw new InvalidArgumentError(`${mistake.replace(/^must/, 'It must')}.`)
  }
}
