import {
  type Eval,
  type EvalCase,
  hasEnded,
  type Json,
  Problem,
  type Run,
  type ScoreFunction,
  type Scorer,
  SetupError,
} from '@runlore/contracts'
import { draft, type Log, throughOutage } from '@runlore/log'
import type { Models } from '@runlore/models'
import { acceptCase, cancelRun, forkRun, type RunRef, waitForRun } from '@runlore/runs'
import { createJudge } from './judge.ts'
import { readOutcome } from './outcome.ts'
import { getEval, SCORING } from './read.ts'
import { scoreRun } from './scores.ts'
import { createSpending } from './spending.ts'

export type Subject = { runId: string } | { line: number; case: EvalCase }

export interface EvalServices {
  log: Log
  scorers: Record<string, Scorer>
  /** For a judge that names none. */
  defaultModels: string[]
  /** Models whose calls are counted as a judge's. `onCost` is told null for a call that has no price. */
  judgeModels: (onCost: (usd: number | null) => void) => Pick<Models, 'call'>
}

export interface EvalRequest {
  /** A worker of this eval's scope must be running. */
  id: string
  app: string
  agent: string
  subjects: Subject[]
  concurrency: number
  maxUsd: number | undefined
  /** Cancels the forks under way. Those that have been scored stay. */
  signal: AbortSignal
  onProgress: (done: number, spentUsd: number) => void
}

export interface Finished {
  result: Eval
  spentUsd: number
  /** By the fork's id, its output or its error, and the output that it is compared with. */
  outputs: Map<string, { before: Json | undefined; after: Json; error: Run['error'] }>
}

export async function runEval(services: EvalServices, request: EvalRequest): Promise<Finished> {
  const { log } = services
  const { id, app, agent, subjects } = request
  const spending = createSpending(request.maxUsd)
  const failed = new AbortController()
  const signal = AbortSignal.any([request.signal, spending.exhausted, failed.signal])
  const outputs: Finished['outputs'] = new Map()
  const read = <T>(query: () => Promise<T>): Promise<T> => throughOutage(request.signal, query)

  async function start(subject: Subject): Promise<string> {
    if ('case' in subject) return acceptCase(log, { app, agent, evalId: id }, subject.case)
    const how = { keepSteps: 0, tools: 'recorded' as const }
    return (await forkRun(log, { app, id: subject.runId }, how, { evalId: id })).id
  }

  /** Tells `spend` what it costs, as that becomes known. */
  async function evaluate(subject: Subject, spend: (usd: number | null) => void): Promise<void> {
    const fork = { app, id: await start(subject) }
    await untilEnded(log, fork, signal, spend)
    const [now, was] = await read(() =>
      Promise.all([
        readOutcome(log, fork),
        'runId' in subject ? readOutcome(log, { app, id: subject.runId }) : undefined,
      ]),
    )
    if (!now || now.status === 'cancelled' || ('runId' in subject && !was)) return
    const expected = 'case' in subject ? subject.case.expected : undefined
    const original = was && { status: was.status, output: was.output, toolCalls: was.toolCalls }
    const { input, status, output, toolCalls } = now
    const scorers = scorersOf(services, spend, request.signal)
    const { problems, ...scores } = await scoreRun(
      { input, status, output, toolCalls, original, expected },
      scorers,
    )
    if (request.signal.aborted && problems) return
    const data = {
      ...scores,
      line: 'line' in subject ? subject.line : undefined,
      costUsd: { candidate: now.costUsd, original: was?.costUsd ?? null },
      modelMs: { candidate: now.modelMs, original: was?.modelMs ?? null },
    }
    const scored = draft(
      'eval.scored',
      data,
      { problems },
      { causeId: fork.id, completes: SCORING },
    )
    await log.commit({ stream: { id: fork.id }, guard: { sources: [fork.id] }, events: [scored] })
    outputs.set(fork.id, { before: was ? was.output : expected, after: output, error: now.error })
  }

  let [next, done] = [0, 0]
  async function work(): Promise<void> {
    while (next < subjects.length && !signal.aborted) {
      const share = await spending.admit()
      const subject = share && !signal.aborted ? subjects[next++] : undefined
      try {
        if (!share || !subject) return
        await evaluate(subject, share.spend)
      } catch (error) {
        // A run that has been erased meanwhile is no longer part of the eval.
        if (!isGone(error)) failed.abort(error)
      } finally {
        share?.release()
      }
      done++
      if (!signal.aborted) request.onProgress(done, spending.spentUsd())
    }
  }

  const started = draft('eval.started', { agent, total: subjects.length }, null, { id })
  await log.commit({ stream: { app, ownRun: id, forkScope: '' }, events: [started] })
  await Promise.all(Array.from({ length: request.concurrency }, work))

  const isWhole = next >= subjects.length && done === subjects.length && !signal.aborted
  const isCapped = !request.signal.aborted && !failed.signal.aborted
  const status =
    isWhole || outputs.size === subjects.length ? 'done' : isCapped ? 'capped' : 'interrupted'
  await log.commit({ stream: { id }, events: [draft('eval.finished', { status }, null)] })
  failed.signal.throwIfAborted()
  if (spending.exhausted.reason instanceof SetupError) throw spending.exhausted.reason
  return { result: await getEval(log, app, id), spentUsd: spending.spentUsd(), outputs }
}

/** A long run is looked at each second, so that it cannot spend far past the cap. */
async function untilEnded(
  log: Log,
  ref: RunRef,
  signal: AbortSignal,
  spend: (usd: number | null) => void,
): Promise<void> {
  for (let told = 0; ;) {
    if (signal.aborted)
      await cancelRun(log, ref).catch((error: unknown) => isGone(error) || Promise.reject(error))
    const { status, usage } = await throughOutage(AbortSignal.timeout(60_000), () =>
      waitForRun(log, ref, 1, signal),
    )
    if (usage.inputTokens + usage.outputTokens > 0)
      spend(usage.costUsd === null ? null : usage.costUsd - told)
    told = usage.costUsd ?? 0
    if (hasEnded(status)) return
  }
}

function isGone(error: unknown): boolean {
  return error instanceof Problem && ['not_found', 'conflict'].includes(error.code)
}

function scorersOf(
  { scorers, defaultModels, judgeModels }: EvalServices,
  spend: (usd: number | null) => void,
  signal: AbortSignal,
): Record<string, ScoreFunction> {
  const functions = Object.entries(scorers).map(([name, scorer]) => {
    if (typeof scorer === 'function') return [name, scorer] as const
    const model = [scorer.model ?? defaultModels].flat()
    return [name, createJudge(judgeModels(spend), { rubric: scorer.judge, model, signal })] as const
  })
  return Object.fromEntries(functions)
}
