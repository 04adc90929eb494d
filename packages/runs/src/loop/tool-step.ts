import { isDeepStrictEqual } from 'node:util'
import {
  type Json,
  type JsonObject,
  messageOf,
  parseInput,
  stateDeltaSchema,
} from '@runlore/contracts'
import { type Draft, newId } from '@runlore/log'
import { scopeOfKey, stateDrafts } from '@runlore/sessions'
import { callTool, type Tool, toolError } from '@runlore/tools'
import { resultDraft } from '../ending.ts'
import type { Call } from '../progress.ts'
import { detailsOf, isKnown, toolFor } from './call-details.ts'
import { readRunState, type StepContext } from './step.ts'
import { readToolbox } from './toolbox.ts'

const OUTCOME_UNKNOWN = toolError(
  'outcome_unknown',
  'The worker stopped during this call. It may or may not have had its effect.',
)

/** Runs a step's calls in parallel. Each result is committed as it comes, so a crash keeps it. */
export function createToolStep(context: StepContext): (calls: Call[]) => Promise<void> {
  const { run, agent, services, record } = context
  // `temp:` keys last for as long as this worker has the run.
  const temporary: JsonObject = {}

  async function perform(
    call: Call,
    toolbox: Map<string, Tool>,
    stored: JsonObject,
  ): Promise<Draft[]> {
    const known = isKnown(toolbox.get(call.tool))
    const found = toolFor(context, toolbox, call)
    if (call.state === 'interrupted' && !('tool' in found && found.tool.idempotent)) {
      return [resultDraft(call, OUTCOME_UNKNOWN, { known })]
    }
    if ('refusal' in found) return [resultDraft(call, found.refusal, { known })]

    const before = { ...stored, ...temporary }
    const details = detailsOf(context, call, structuredClone(before))
    const attached: Draft[] = []
    if (found.tool.builtIn) {
      const attach = (event: object): void => void attached.push({ ...event, id: newId() } as Draft)
      details.internals = { streamId: run.delivery.streamId, attach }
    }
    const started = performance.now()
    let result = await callTool(found.tool, call.input, details, services.limits.toolResultChars)
    const ms = Math.round(performance.now() - started)

    let delta: JsonObject = {}
    try {
      if (!result.errorCode)
        delta = changesBetween(before, details.state, details.userId !== undefined)
    } catch (error) {
      result = toolError(
        'invalid_state',
        `The call ran, but its state was refused: ${messageOf(error)}`,
      )
    }
    for (const [key, value] of Object.entries(delta)) {
      if (scopeOfKey(key) === 'temp') temporary[key] = value
    }
    const completed = resultDraft(call, result, { known, ms })
    // The cause is how an erasure of the step finds these.
    const links = { runId: run.id, causeId: completed.id }
    return [
      ...attached.map((event) => ({ ...event, ...links })),
      completed,
      ...stateDrafts(delta, links),
    ]
  }

  return async (calls) => {
    const [toolbox, stored] = await Promise.all([
      readToolbox(run, agent, services),
      readRunState(context),
    ])
    // All of them come to rest before anything else is committed, even if one is aborted.
    const outcomes = await Promise.allSettled(
      calls.map(async (call) => record(await perform(call, toolbox, stored))),
    )
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  }
}

/** A key that the tool deleted becomes null. */
function changesBetween(before: JsonObject, after: JsonObject, hasUser: boolean): JsonObject {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !isDeepStrictEqual(before[key], after[key]),
  )
  if (changed.length === 0) return {}
  if (!hasUser && changed.some((key) => scopeOfKey(key) === 'user')) {
    throw new Error('a run without a userId has no user: state')
  }
  const delta = Object.fromEntries(changed.map((key): [string, Json] => [key, after[key] ?? null]))
  return parseInput(stateDeltaSchema, JSON.parse(JSON.stringify(delta)))
}
