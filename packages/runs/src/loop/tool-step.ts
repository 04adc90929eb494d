import { type JsonObject, messageOf } from '@runlore/contracts'
import type { FileDraft } from '@runlore/files'
import { type Draft, newId } from '@runlore/log'
import { scopeOfKey, stateDrafts } from '@runlore/sessions'
import { callTool, type Tool, toolError, type ToolResult } from '@runlore/tools'
import { resultDraft } from '../ending.ts'
import type { Call } from '../progress.ts'
import { outputText } from '../prompt/outputs.ts'
import { resultDrafts } from '../results.ts'
import { detailsOf, isKnown, toolFor } from './call-details.ts'
import type { ClaimedRun } from './claimed-run.ts'
import { changesBetween, mergeChanges } from './state-changes.ts'
import { readRunState, type StepContext } from './step.ts'
import { readToolbox, spacesOf } from './toolbox.ts'

const OUTCOME_UNKNOWN = toolError(
  'outcome_unknown',
  'The worker stopped during this call. It may or may not have had its effect.',
)

/** The state that a step's calls start from, and what those that have finished have made of it. */
interface StepState {
  base: JsonObject
  latest: JsonObject
}

/** Runs a step's calls in parallel. Each result is committed as it comes, so a crash keeps it. */
export async function runTools(context: StepContext, calls: Call[]): Promise<void> {
  const { run, agent, services, temporary } = context
  const [toolbox, stored] = await Promise.all([
    readToolbox(run, agent, services),
    readRunState(context),
  ])
  const base = { ...stored, ...temporary }
  const state = { base, latest: base }
  // All of them come to rest before anything else is committed, even if one is aborted.
  const outcomes = await Promise.allSettled(
    calls.map((call) => perform(context, call, toolbox, state)),
  )
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
}

async function perform(
  context: StepContext,
  call: Call,
  toolbox: Map<string, Tool>,
  state: StepState,
): Promise<unknown> {
  const { run, services, record } = context
  const known = isKnown(toolbox, call.tool)
  const found = toolFor(context, toolbox, call)
  if (call.state === 'interrupted' && !('tool' in found && found.tool.idempotent)) {
    return record([resultDraft(call, OUTCOME_UNKNOWN, { known })])
  }
  if ('refusal' in found) return record([resultDraft(call, found.refusal, { known })])

  const written: FileDraft[] = []
  const details = detailsOf(context, call, structuredClone(state.base), written)
  const attached: Draft[] = []
  const sources: string[] = []
  if (found.tool.builtIn) {
    details.internals = {
      streamId: run.delivery.streamId,
      spaces: spacesOf(run, context.agent),
      original: run.origin?.original,
      row: run.delivery.row,
      attach: (event) => void attached.push({ id: newId(), ...event } as Draft),
      copies: (eventId) => void sources.push(eventId),
    }
  }
  const started = performance.now()
  let result = await callTool(found.tool, call.input, details)
  const ms = Math.round(performance.now() - started)
  if (!result.errorCode) attached.push(...written)

  let own: JsonObject = {}
  try {
    if (!result.errorCode)
      own = changesBetween(state.base, details.state, details.userId !== undefined)
  } catch (error) {
    result = stateRefused(result, error)
  }

  const isFork = run.delivery.event.data.fork !== undefined

  /** The call's events, with its changes put on top of `latest`. */
  function settle(latest: JsonObject): { drafts: Draft[]; delta: JsonObject } {
    let [told, delta] = [result, {}]
    try {
      delta = mergeChanges(state.base, latest, own)
    } catch (error) {
      told = stateRefused(result, error)
    }
    const [completed, ...kept] = resultDrafts(call, told, services.limits, { known, ms })
    if (sources.length > 0) completed.data.sources = sources
    // The cause is how an erasure of the step finds these.
    const links = { runId: run.id, causeId: completed.id }
    const linked = attached.map((event) => ({ ...event, ...links }))
    return { drafts: [...linked, completed, ...kept, ...stateDrafts(delta, links, isFork)], delta }
  }

  const stored = Object.keys(own).filter((key) => scopeOfKey(key) !== 'temp')
  if (stored.length > 0 && sharesState(run))
    return recordAgainstStored(context, stored, settle, state)
  // Nothing is awaited in between, so changes are committed in the order they were merged.
  const { drafts, delta } = settle(state.latest)
  keep(context, delta, state)
  return record(drafts)
}

function keep({ temporary }: StepContext, delta: JsonObject, state: StepState): void {
  state.latest = { ...state.latest, ...delta }
  for (const [key, value] of Object.entries(delta)) {
    if (scopeOfKey(key) === 'temp') temporary[key] = value
  }
}

/** Other runs of the tree change these keys too, perhaps on other workers. */
async function recordAgainstStored(
  context: StepContext,
  keys: string[],
  settle: (latest: JsonObject) => { drafts: Draft[]; delta: JsonObject },
  state: StepState,
): Promise<void> {
  for (;;) {
    const latest = { ...(await readRunState(context)), ...context.temporary }
    const { drafts, delta } = settle(latest)
    const expected = Object.fromEntries(
      keys.map((key) => [key, Object.hasOwn(latest, key) ? latest[key] : null]),
    )
    const isCommitted = await context.run.tryCommit(() => {
      const plan = context.planAfter(drafts)
      return { ...plan, guard: { ...plan.guard, state: expected } }
    })
    if (isCommitted) return keep(context, delta, state)
  }
}

/** A run without a session keeps its state to itself. */
function sharesState({ progress: { accepted, children } }: ClaimedRun): boolean {
  return (
    accepted.sessionId !== null && (accepted.data.ancestors !== undefined || children.length > 0)
  )
}

/** The call has had its effect, so the model is still told what it gave. */
function stateRefused({ output, modelOutput }: ToolResult, error: unknown): ToolResult {
  const message = `The call ran, but its state was refused: ${messageOf(error)}`
  const refusal = toolError('invalid_state', message)
  const result = modelOutput ? outputText(modelOutput) : output
  return { ...refusal, output: { ...(refusal.output as JsonObject), result } }
}
