import { setTimeout as sleep } from 'node:timers/promises'
import type { Commit, Log } from '@runlore/log'
import type { Pipeline } from './export/pipeline.ts'
import { followRuns } from './follow-runs.ts'
import { type OwnedSpans, readWorkSpans, type Work } from './read-spans.ts'
import { mayEndSpans } from './run-spans.ts'
import type { TracingSettings } from './settings.ts'
import { withTexts } from './span-texts.ts'

/** Long enough that most runs are read once, and many of them in one statement. */
const GATHER_MS = 500
const READ_AT_ONCE = 200
const MAX_NOTED = 50_000
const CLOSE_MS = 2000

export interface Recorder {
  /** Exports what is left, for as long as a shutdown can spare. It never rejects. */
  close(): Promise<void>
}

/**
 * Exports the spans that this process's commits have ended. A commit only leaves a note of its ids:
 * the spans are made a moment later from the log, so nothing here can slow or fail a run.
 */
export function recordSpans(log: Log, settings: TracingSettings, version: string): Recorder {
  if (settings.disabled) return { close: () => Promise.resolve() }
  const exports = Boolean(settings.collector ?? settings.langfuse)
  const withText = settings.withText && exports
  // With nowhere to export to, a run is read only for the log's line about its end.
  const logged = [
    'run.failed',
    'run.cancelled',
    ...(log.logger.isLevelEnabled('debug') ? ['run.succeeded'] : []),
  ]
  const follow = followRuns(log.sql)
  const runs = new Map<string, string[]>()
  const work: Work[] = []
  let pipeline: Promise<Pipeline> | undefined
  let timer: NodeJS.Timeout | undefined
  let flushed = Promise.resolve()
  let closed = false

  log.onCommit(({ events = [], row, outcome }: Commit) => {
    if (closed || runs.size + work.length >= MAX_NOTED) return
    for (const { id, type, runId } of events) {
      if (!runId || !(exports ? mayEndSpans(type) : logged.includes(type))) continue
      const noted = runs.get(runId)
      if (noted) noted.push(id)
      else runs.set(runId, [id])
    }
    const settles = outcome?.status === 'done' || outcome?.status === 'dead'
    if (exports && settles && row?.handler.startsWith('memory.')) {
      work.push({ eventId: row.eventId, handler: row.handler })
    }
    if (runs.size + work.length > 0) timer ??= setTimeout(() => void flush(), GATHER_MS).unref()
  })

  function flush(): Promise<void> {
    clearTimeout(timer)
    flushed = flushed.then(exportNoted).catch((error: unknown) => {
      log.logger.warn({ error }, 'some spans were not exported; /trace still shows them')
    })
    return flushed
  }

  async function exportNoted(): Promise<void> {
    const [noted, settled] = [Array.from(runs), work.splice(0)]
    runs.clear()
    timer = undefined
    if (noted.length + settled.length === 0) return
    // The SDK is loaded on first use, to keep start-up quick.
    if (exports) {
      pipeline ??= import('./export/pipeline.ts').then((module) =>
        module.openPipeline(log, settings, version),
      )
    }
    const { add = () => {} } = (await pipeline) ?? {}

    for (const some of chunks(noted, READ_AT_ONCE)) {
      const ended = await follow(some)
      for (const each of ended) logEndings(log, each)
      if (!withText) ended.forEach(add)
      else for await (const each of withTexts(log.sql, ended)) add(each)
    }
    for (const rows of chunks(settled, READ_AT_ONCE)) {
      for (const each of await readWorkSpans(log.sql, rows)) add(each)
    }
  }

  return {
    async close() {
      closed = true
      const done = flush().then(async () => (await pipeline)?.close())
      await Promise.race([done.catch(() => {}), sleep(CLOSE_MS, undefined, { ref: false })])
    },
  }
}

function logEndings({ logger }: Log, { owner: { app, runId, traceId }, spans }: OwnedSpans): void {
  for (const { kind, error: code, attributes } of spans) {
    if (kind !== 'agent') continue
    const status = attributes['runlore.run.status']
    logger[code ? 'info' : 'debug']({ app, runId, traceId, status, code }, 'run ended')
  }
}

function* chunks<T>(items: T[], size: number): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size)
}
