import { setTimeout as sleep } from 'node:timers/promises'
import {
  callerIdSchema,
  cutText,
  parseInput,
  searchRequestSchema,
  SetupError,
} from '@runlore/contracts'
import {
  flushUses,
  getConsolidation,
  reembed,
  requestConsolidation,
  searchMemory,
} from '@runlore/memory'
import { listUsers } from '@runlore/sessions'
import type { Command } from 'commander'
import { z } from 'zod'
import type { Runtime } from '../runtime.ts'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printable, printJson, printTable } from './print.ts'

interface Flags {
  app: string
  user?: string
  kinds?: string
  limit?: string
  asOf?: string
  model?: string
  dropOthers?: boolean
  json?: boolean
}

export function addMemoryCommands(program: Command): void {
  const memory = program.command('memory').description('search and maintain memory')
  memory
    .command('search')
    .description("search a user's facts, messages and episodes")
    .argument('[query]')
    .requiredOption('--user <id>', 'whose memory')
    .option('--kinds <kinds>', 'some of fact, message and episode')
    .option('--limit <count>', 'how many results (10)')
    .option('--as-of <time>', 'as it was at this time')
    .addOption(appOption().default('default'))
    .addOption(jsonOption())
    .action((query: string | undefined, flags: Flags) =>
      withRuntime((runtime) => search(runtime, query, flags)),
    )
  memory
    .command('consolidate')
    .description('promote, fade, merge and link memories now, and print the reports')
    .option('--user <id>', "only this user's")
    .addOption(appOption().default('default'))
    .addOption(jsonOption())
    .action((flags: Flags) => withRuntime((runtime) => consolidate(runtime, flags)))
  memory
    .command('reembed')
    .description('give every memory a vector under an embedding model, while search goes on')
    .option('--model <id>', 'the model (RUNLORE_EMBEDDING_MODEL)')
    .option('--drop-others', "then delete other models' vectors")
    .addOption(appOption('only this app'))
    .addOption(jsonOption())
    .action((flags: Flags) => withRuntime((runtime) => backfill(runtime, flags)))
}

function readUser(user: string | undefined): string {
  return parseInput(z.object({ user: callerIdSchema }), { user }).user
}

async function search(
  { services }: Runtime,
  query: string | undefined,
  flags: Flags,
): Promise<void> {
  const request = parseInput(searchRequestSchema, {
    query,
    kinds: flags.kinds?.split(','),
    limit: flags.limit === undefined ? undefined : Number(flags.limit),
    asOf: flags.asOf,
  })
  const result = await searchMemory(
    services.memory,
    { app: flags.app, userId: readUser(flags.user) },
    request,
  )
  await flushUses(services.log)
  if (flags.json) return printJson(result)
  printTable(
    ['SCORE', 'KIND', 'DATE', 'ID', 'CONTENT'],
    result.data.map((item) => [
      item.score.toFixed(2),
      item.kind,
      item.at.slice(0, 10),
      item.memoryId,
      cutText(item.content, 100),
    ]),
  )
  if (result.degraded.length > 0)
    console.error(`Searched without vectors: ${result.degraded.join(', ')}`)
}

async function consolidate(runtime: Runtime, { app, user, json }: Flags): Promise<void> {
  const { log } = runtime.database
  // The fleet may do some of the work. This worker sees to it that it is done without one.
  await runtime.register()
  await runtime.startWorker({ only: ['memory.consolidate'] })
  const data = []
  for await (const userId of user === undefined ? everyUser(runtime, app) : [readUser(user)]) {
    let consolidation = await requestConsolidation(log, { app, userId })
    while (consolidation.status !== 'done') {
      await sleep(20)
      consolidation = await getConsolidation(log, { app, userId }, consolidation.id)
    }
    if (json) data.push({ userId, ...consolidation })
    else console.log(printable(`${userId}\n${consolidation.report}\n`))
  }
  if (json) printJson({ data, nextCursor: null })
}

async function* everyUser({ database }: Runtime, app: string): AsyncGenerator<string> {
  for (let cursor: string | undefined; ;) {
    const page = await listUsers(database.log, app, { limit: 1000, cursor })
    yield* page.data.map(({ id }) => id)
    if (!page.nextCursor) return
    cursor = page.nextCursor
  }
}

const PROGRESS_MS = 2000

async function backfill({ services }: Runtime, flags: Flags): Promise<void> {
  const model = flags.model ?? services.memory.embeddingModel
  if (!model) throw new SetupError('Name the model with --model, or set RUNLORE_EMBEDDING_MODEL.')
  let shownAt = Date.now()
  const result = await reembed(services.memory, {
    ...flags,
    model,
    onProgress({ users, embedded }) {
      if (Date.now() - shownAt < PROGRESS_MS) return
      shownAt = Date.now()
      console.error(`${embedded} items embedded, ${users} users complete`)
    },
  })
  if (flags.json) printJson(result)
  else
    console.log(
      `Embedded ${result.embedded} items. All ${result.users} users have vectors under ${model}.`,
    )
}
