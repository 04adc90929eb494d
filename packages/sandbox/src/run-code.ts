import { isUtf8 } from 'node:buffer'
import {
  type EventContent,
  type EventData,
  sandboxLanguageSchema,
  type SandboxLimits,
  type StoppedBy,
  type ToolCall,
  type ToolConfig,
} from '@runlore/contracts'
import { fileDraft, mediaTypeOfName } from '@runlore/files'
import type { Log } from '@runlore/log'
import { z } from 'zod'
import type { Files } from './backend.ts'
import { MAX_FILES, MB, sizeOf } from './files.ts'
import { overlay, readGivenFiles } from './given-files.ts'
import { changesBetween, readKeptFiles } from './kept-files.ts'
import type { Sandbox } from './sandbox.ts'

export const RUN_CODE = 'run_code'

/** The model is shown this many of the written files, and the text of the short ones. */
const LISTED_FILES = 20
const SHOWN_BYTES = 500

const inputSchema = z.object({
  language: sandboxLanguageSchema,
  code: z.string(),
  files: z
    .array(z.object({ name: z.string(), text: z.string() }))
    .max(MAX_FILES)
    .optional()
    .describe('Files to put in the working folder first'),
})

/** It is idempotent: an execution has no effect but its event, committed with its result. */
export function runCodeTool(log: Log, sandbox: Sandbox): ToolConfig {
  return {
    description: describe(sandbox),
    inputSchema,
    builtIn: true,
    idempotent: true,
    enabled: true,
    execute: (input, call) => runCode(log, sandbox, input as z.infer<typeof inputSchema>, call),
  }
}

async function runCode(
  log: Log,
  sandbox: Sandbox,
  { language, code, files: texts = [] }: z.infer<typeof inputSchema>,
  { app, files: ofRun, internals, abortSignal: signal, toolCallId }: ToolCall,
): Promise<object> {
  if (!internals) throw new Error('run_code works only within a run.')
  const { keepFiles, limits } = sandbox.config
  const kept = keepFiles ? await readKeptFiles(log, app, internals.streamId) : undefined
  // The working folder is in memory, and the code needs some of that too.
  const given = await readGivenFiles(ofRun, (limits.memoryMb * MB) / 2, kept?.writtenBy)
  const found = overlay(kept?.files ?? new Map(), given.files)
  const files = new Map(found)
  for (const { name, text } of texts) files.set(name, Buffer.from(text))

  const result = await sandbox.execute({ language, code, files, signal })
  const { stdout, stderr, exitCode, stoppedBy, ms } = result
  const before = keepFiles ? found : files
  const changes = changesBetween(before, stoppedBy ? before : result.files)
  // Executions at once can pass the quota together, so shrinking is always allowed.
  const quota = Math.max(limits.savedMb * MB, sizeOf(kept?.files ?? new Map()))
  const own: Files = keepFiles ? changesBetween(given.files, result.files).written : changes.written
  const overQuota = sizeOf(own) > quota
  const { written, deleted } = overQuota ? changesBetween(before, before) : changes

  const data: EventData<'sandbox.executed'> = {
    backend: sandbox.name,
    language,
    exitCode,
    ...(stoppedBy && { stoppedBy }),
    ms,
    savedFiles: written.size,
    savedBytes: sizeOf(written),
    kept: keepFiles,
  }
  const content: EventContent<'sandbox.executed'> = { toolCallId, written: [], deleted }
  for (const [name, bytes] of written) {
    const file = fileDraft('sandbox', { name, mediaType: mediaTypeOfName(name) }, bytes)
    internals.attach(file)
    content.written.push({ name, fileId: file.id })
  }
  internals.attach({ type: 'sandbox.executed', data, content })

  // What matters most comes first, because a long result is cut.
  return {
    exitCode,
    ...(stoppedBy && { stoppedBy, note: stoppedNote(stoppedBy, limits) }),
    ...(overQuota && {
      note: `No change to a file was saved: the files pass the quota of ${limits.savedMb} MB.`,
    }),
    ...(written.size > 0 && { files: [...written].slice(0, LISTED_FILES).map(summarize) }),
    ...(written.size > LISTED_FILES && { moreFiles: written.size - LISTED_FILES }),
    ...(given.leftOut.length > 0 && { tooLargeForTheFolder: given.leftOut.slice(0, LISTED_FILES) }),
    stderr,
    stdout,
  }
}

function summarize([name, bytes]: [string, Uint8Array]): object {
  const shown = bytes.length <= SHOWN_BYTES && isUtf8(bytes) && !bytes.includes(0)
  return { name, bytes: bytes.length, ...(shown && { text: Buffer.from(bytes).toString() }) }
}

function stoppedNote(stoppedBy: StoppedBy, limits: SandboxLimits): string {
  const limit = {
    time: `${limits.seconds} s`,
    cpu: `${limits.cpuSeconds} s of CPU time`,
    memory: `${limits.memoryMb} MB of memory`,
    processes: `${limits.processes} processes and threads`,
    disk: `${limits.diskMb} MB or ${MAX_FILES} files on disk`,
    output: `${limits.outputKb} KB of output`,
  }[stoppedBy]
  return `The code was stopped at its limit of ${limit}. No change to a file was saved.`
}

function describe({ name, languages, config: { limits, keepFiles } }: Sandbox): string {
  return [
    `Run a ${languages.join(' or ')} program in a sandbox, and get what it prints and writes.`,
    `It has no network, ${limits.seconds} s and ${limits.memoryMb} MB.`,
    name === 'quickjs' &&
      'It is an ES module, without timers. Await every promise. ' +
        "Of Node it has only console and node:fs's basic Sync functions.",
    'The working folder has the attached files, and those written for this task, under their names.',
    keepFiles &&
      `Files in it are there for the next call, also in later tasks, up to ${limits.savedMb} MB.`,
  ]
    .filter(Boolean)
    .join(' ')
}
