import { glob, readFile, stat } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { callerIdSchema, messageOf, parseInput, Problem, SetupError } from '@runlore/contracts'
import { mediaTypeOfPath } from '@runlore/documents'
import { cascadeHandler, erase } from '@runlore/erasure'
import { checkSize } from '@runlore/files'
import {
  findSpaces,
  listDocuments,
  memoryHandlers,
  putDocument,
  type SpaceRef,
} from '@runlore/memory'
import { subscribe } from '@runlore/outbox'
import type { Command } from 'commander'
import { z } from 'zod'
import type { Runtime } from '../runtime.ts'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printable, printJson } from './print.ts'
import { showProgress } from './progress.ts'

interface Flags {
  app: string
  prune?: boolean
  baseUrl?: string
  charset?: string
  json?: boolean
}

interface Report {
  stored: number
  unchanged: number
  pruned: number
  /** Files of a folder that are of no kind that can be read. */
  skipped: number
  failed: { path: string; error: string }[]
}

export function addDocumentsCommands(program: Command): void {
  program
    .command('documents')
    .description('load the documents that agents answer from')
    .command('add')
    .description('add or replace text, Markdown, HTML and PDF files in a space')
    .argument('<space>')
    .argument('<path...>', "files and folders. A document's id is its path within its folder")
    .option('--prune', 'erase all other documents of the space')
    .option('--base-url <url>', 'give each document this URL, followed by its id')
    .option('--charset <name>', 'of the text files, if it is not UTF-8')
    .addOption(appOption().default('default'))
    .addOption(jsonOption())
    .action(async (name: string, paths: string[], flags: Flags) => {
      const ref = {
        app: flags.app,
        ...parseInput(z.object({ space: callerIdSchema }), { space: name }),
      }
      checkFlags(flags)
      const { files, skipped } = await findFiles(paths)
      const report: Report = { stored: 0, unchanged: 0, pruned: 0, skipped, failed: [] }
      await withRuntime(async (runtime) => {
        // In a database that no worker has served yet, nothing would else ask for embeddings or purges.
        const { log, memory, scope } = runtime.services
        await subscribe(log.sql, scope, [...memoryHandlers(memory), cascadeHandler(log)])
        await addAll(runtime, ref, files, { ...flags, report })
        if (flags.prune) report.pruned = await prune(runtime, ref, files)
      })
      if (flags.json) printJson(report)
      else console.log(summaryOf(report))
      if (report.failed.length > 0) process.exitCode = 1
    })
}

function checkFlags({ baseUrl, charset }: Flags): void {
  if (baseUrl !== undefined && !/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? '')) {
    throw new SetupError('--base-url must begin with https:// or http://.')
  }
  try {
    new TextDecoder(charset).decode()
  } catch {
    throw new SetupError(`--charset "${charset}" is not known. One that is: windows-1252.`)
  }
}

/** Paths, by the ids that their documents get. */
async function findFiles(
  paths: string[],
): Promise<{ files: Map<string, string>; skipped: number }> {
  const files = new Map<string, string>()
  let skipped = 0
  function add(name: string, path: string): void {
    const id = name.split(sep).join('/').normalize('NFC')
    const other = files.get(id)
    if (other !== undefined && other !== path) {
      throw new SetupError(
        `${other} and ${path} would both be "${id}". Add a folder that holds both.`,
      )
    }
    files.set(id, path)
  }

  for (const path of paths) {
    const found = await stat(path).catch(() => undefined)
    if (!found) throw new SetupError(`There is no file or folder "${path}".`)
    if (!found.isDirectory()) {
      add(basename(path), join(path))
      continue
    }
    // Hidden files and folders do not match.
    for await (const name of glob('**/*', { cwd: path, exclude: ['**/node_modules'] })) {
      if ((await stat(join(path, name)).catch(() => undefined))?.isDirectory()) continue
      if (mediaTypeOfPath(name)) add(name, join(path, name))
      else skipped++
    }
  }
  // With --prune, a folder that is not mounted would else empty the space.
  if (files.size === 0) throw new SetupError('There is no .txt, .md, .html or .pdf file to add.')
  return { files: new Map(Array.from(files).sort(([a], [b]) => (a < b ? -1 : 1))), skipped }
}

/** A file that fails is reported, and its document stays as it was. */
async function addAll(
  { services, config, closing }: Runtime,
  ref: SpaceRef,
  files: Map<string, string>,
  { baseUrl, charset, report }: Flags & { report: Report },
): Promise<void> {
  const progress = showProgress('Loaded')
  let done = 0
  for (const [id, path] of files) {
    try {
      parseInput(z.object({ id: callerIdSchema }), { id })
      const bytes = await read(path, config.limits.fileBytes)
      const mediaType =
        (mediaTypeOfPath(id) ?? 'text/plain') + (charset ? `; charset=${charset}` : '')
      const url = baseUrl
        ?.replace(/\/?$/, '/')
        .concat(id.split('/').map(encodeURIComponent).join('/'))
      const { changed } = await putDocument(
        services.memory,
        { ...ref, id },
        { bytes, mediaType, url },
        closing,
      )
      report[changed ? 'stored' : 'unchanged']++
    } catch (error) {
      if (!(error instanceof Problem)) throw error
      report.failed.push({ path, error: error.message })
      console.error(printable(`${path}: ${error.message}`))
    }
    progress(++done, files.size)
  }
}

async function read(path: string, maxBytes: number): Promise<Buffer> {
  try {
    checkSize((await stat(path)).size, maxBytes)
    return await readFile(path)
  } catch (error) {
    throw new Problem('invalid_request', messageOf(error))
  }
}

async function prune(runtime: Runtime, ref: SpaceRef, files: Map<string, string>): Promise<number> {
  const { log, memory } = runtime.services
  const { app, space } = ref
  if ((await findSpaces(log, app, [space])).length === 0) return 0
  let pruned = 0
  for (let cursor: string | undefined; ;) {
    const page = await listDocuments(memory, ref, { limit: 1000, cursor })
    for (const { id } of page.data.filter((document) => !files.has(document.id))) {
      await erase({ log, tools: {} }, { app, target: { kind: 'document', space, id }, by: 'cli' })
      pruned++
    }
    if (!page.nextCursor) return pruned
    cursor = page.nextCursor
  }
}

function summaryOf({ stored, unchanged, pruned, skipped, failed }: Report): string {
  const more = Object.entries({ pruned, 'of other kinds skipped': skipped, failed: failed.length })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `, ${count} ${what}`)
  return `${stored} stored, ${unchanged} unchanged${more.join('')}.`
}
