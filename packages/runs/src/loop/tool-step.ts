import { isDeepStrictEqual } from 'node:util'
import {
  type Json,
  type JsonObject,
  messageOf,
  parseInput,
  stateDeltaSchema,
} from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { scopeOfKey, stateDrafts } from '@runlore/sessions'
import { callTool, type Tool, toolError, type ToolResult } from '@runlore/tools'
import type { PinnedAgent } from '../agents.ts'
import { resultDraft } from '../ending.ts'
import type { Call } from '../progress.ts'
import { readRunState, type StepContext } from './step.ts'

/** The intent to make a call. It is committed before the call is made. */
export function startDraft(call: Call, agent: PinnedAgent): Draft {
  const { step, index, id: toolCallId, tool, input } = call
  const data = { step, index, tool: agent.tools.includes(tool) ? tool : undefined }
  return draft('tool.started', data, { toolCallId, tool, input })
}

export function toolsOf({ agent, services }: StepContext): Tool[] {
  return agent.tools
    .flatMap((name) => services.tools.get(name) ?? [])
    .filter((tool) => tool.enabled)
}

/** Runs a step's calls in parallel. Each result is committed as it comes, so a crash keeps it. */
export function createToolStep(context: StepContext): (calls: Call[]) => Promise<void> {
  const { run, services, signal, record } = context
  const { app, userId, sessionId, content } = run.delivery.event
  const tools = toolsOf(context)
  // `temp:` keys last for as long as this worker has the run.
  const temporary: JsonObject = {}

  async function perform(call: Call, stored: JsonObject): Promise<Draft[]> {
    const tool = tools.find(({ name }) => name === call.tool)
    const known = tool !== undefined
    const refusal = refuse(call, tool, tools)
    if (refusal || !tool) return [resultDraft(call, refusal as ToolResult, { known })]

    const before = { ...stored, ...temporary }
    const state = structuredClone(before)
    const started = performance.now()
    const details = {
      idempotencyKey: `${run.id}:${call.step}:${call.index}`,
      toolCallId: call.id,
      abortSignal: signal,
      app,
      userId: userId ?? undefined,
      sessionId: sessionId ?? undefined,
      runId: run.id,
      context: structuredClone(content?.context ?? {}),
      state,
    }
    let result = await callTool(tool, call.input, details, services.toolResultChars)
    let delta: JsonObject = {}
    try {
      if (!result.errorCode) delta = changesBetween(before, state, userId !== null)
    } catch (error) {
      result = toolError(
        'invalid_state',
        `The call ran, but its state was refused: ${messageOf(error)}`,
      )
    }
    for (const [key, value] of Object.entries(delta)) {
      if (scopeOfKey(key) === 'temp') temporary[key] = value
    }
    const completed = resultDraft(call, result, {
      known,
      ms: Math.round(performance.now() - started),
    })
    return [completed, ...stateDrafts(delta, { runId: run.id, causeId: completed.id })]
  }

  return async (calls) => {
    const stored = await readRunState(context)
    // All of them come to rest before anything else is committed, even if one is aborted.
    const outcomes = await Promise.allSettled(
      calls.map(async (call) => record(await perform(call, stored))),
    )
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  }
}

function refuse(call: Call, tool: Tool | undefined, offered: Tool[]): ToolResult | undefined {
  if (!tool) {
    const names = offered.map(({ name }) => name).join(', ') || 'none'
    return toolError('unknown_tool', `There is no tool "${call.tool}". The tools are: ${names}.`)
  }
  if (call.parseError) return toolError('invalid_input', call.parseError)
  if (call.state === 'interrupted' && !tool.idempotent) {
    const message = 'The worker stopped during this call. It may or may not have had its effect.'
    return toolError('outcome_unknown', message)
  }
  return undefined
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
