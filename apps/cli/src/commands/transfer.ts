import { type FileHandle, open, rename, rm, stat } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { exportData, exportReadable, importData, type ImportReport } from '@runlore/accounts'
import {
  callerIdSchema,
  type ExportFormat,
  exportFormatSchema,
  messageOf,
  Problem,
  SetupError,
} from '@runlore/contracts'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printable, printJson } from './print.ts'

const PROGRESS_MS = 1000

interface ExportOptions {
  app: string
  user?: string
  format: ExportFormat
  output: string
}

export function addTransferCommands(program: Command): void {
  program
    .command('export')
    .description('write an app, or one of its users, as JSON Lines')
    .addOption(appOption().default('default'))
    .option('--user <id>', 'only this user', parseUserId)
    .addOption(
      new Option('--format <format>', 'readable is one JSON document for the user to read')
        .choices(exportFormatSchema.options)
        .default('jsonl'),
    )
    .option('--output <file>', 'instead of standard output', '-')
    .action(({ app, user, format, output }: ExportOptions) => {
      if (format === 'readable' && user === undefined) {
        throw new SetupError('--format readable is for one person. Say who with --user.')
      }
      return withRuntime(async ({ database: { log } }) => {
        const pieces =
          format === 'readable' && user !== undefined
            ? exportReadable(log, { app, userId: user })
            : exportData(log, { app, userId: user })
        if (output === '-') await pipeline(pieces, process.stdout, { end: false })
        else await writeWhole(output, pieces)
      })
    })

  program
    .command('import')
    .description('add what this database lacks of an export; safe to repeat')
    .argument('<file>', 'an export, or - for standard input')
    .addOption(appOption('the app to put it in (default: the one it came from)'))
    .addOption(jsonOption())
    .action(async (path: string, { app, json }: { app?: string; json?: boolean }) => {
      const input = path === '-' ? process.stdin : (await openFile(path, 'r')).createReadStream()
      let shownAt = Date.now()
      let added = 0
      const onProgress = (report: ImportReport): void => {
        added = report.added
        if (Date.now() - shownAt < PROGRESS_MS) return
        shownAt = Date.now()
        console.error(`${report.added + report.present + report.withheld} events read`)
      }
      const report = await withRuntime(({ database }) =>
        importData(database.log, input, { app, onProgress }),
      ).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error
        const kept = `\n${added} events were imported before that. Importing again skips them.`
        throw new Problem(error.code, printable(error.message) + (added > 0 ? kept : ''))
      })
      if (json) printJson(report)
      else console.log(summary(report))
    })
}

function parseUserId(id: string): string {
  const mistake = callerIdSchema.safeParse(id).error?.issues[0]
  if (mistake) throw new InvalidArgumentError(`It ${mistake.message}.`)
  return id
}

async function openFile(path: string, flags: 'r' | 'w'): Promise<FileHandle> {
  try {
    if ((await stat(path).catch(() => undefined))?.isDirectory()) throw new Error('it is a folder')
    // An export holds users' words.
    return await open(path, flags, 0o600)
  } catch (error) {
    throw new SetupError(`Cannot ${flags === 'r' ? 'read' : 'write'} ${path}: ${messageOf(error)}`)
  }
}

/** A failed export leaves an earlier file of that name as it was. A pipe is written directly. */
async function writeWhole(path: string, pieces: AsyncIterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  const direct = path.startsWith('/dev/') || (existing && !existing.isFile())
  const target = direct ? path : `${path}.${process.pid}.partial`
  const file = await openFile(target, 'w')
  try {
    await pipeline(pieces, file.createWriteStream({ flush: !direct }))
    if (!direct) await rename(target, path)
  } finally {
    if (!direct) await rm(target, { force: true })
  }
}

function summary({ added, present, withheld, resumed }: ImportReport): string {
  return [
    `Imported ${added} events.`,
    present > 0 && `${present} were here already.`,
    withheld > 0 && `${withheld} were left out, because what they belong to is erased here.`,
    resumed > 0 && `Workers go on with ${resumed} unfinished outbox rows.`,
  ]
    .filter(Boolean)
    .join(' ')
}
