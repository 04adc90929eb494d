import { type EventData, messageOf, unlessAborted } from '@runlore/contracts'
import { type Draft, draft, newId } from '@runlore/log'
import { checkInput, type Tool, toolError, type ToolResult } from '@runlore/tools'
import { resultDraft } from '../ending.ts'
import { childFork, isReplayed, replay } from '../fork/results.ts'
import type { Call } from '../progress.ts'
import { detailsOf, isKnown, toolFor } from './call-details.ts'
import { readRunState, type StepContext } from './step.ts'
import { findAgent, readToolbox } from './toolbox.ts'

/**
 * Decides what becomes of each call: it is refused, held for approval, handed to the client or to a
 * child run, or about to be made. That intent is committed before anything is done.
 */
export async function startCalls(context: StepContext, calls: Call[]): Promise<Draft[]> {
  if (calls.length === 0) return []
  const { run, agent, services } = context
  const toolbox = await readToolbox(run, agent, services)
  let childrenLeft = services.limits.childrenPerRun - run.progress.childrenStarted
  const drafts: Draft[] = []

  for (const call of calls) {
    const found = toolFor(context, toolbox, call)
    const known = isKnown(toolbox, call.tool)
    const step = { ofStep: calls, known, childrenLeft }
    const decision = 'refusal' in found ? found : await decide(context, call, found.tool, step)
    if ('refusal' in decision)
      drafts.push(startDraft(call, known), resultDraft(call, decision.refusal, { known }))
    else drafts.push(...decision.drafts)
    if (drafts.at(-1)?.type === 'run.accepted') childrenLeft--
  }
  return drafts
}

type Decision = { drafts: Draft[] } | { refusal: ToolResult }

interface AmongCalls {
  ofStep: Call[]
  known: boolean
  childrenLeft: number
}

async function decide(
  context: StepContext,
  call: Call,
  tool: Tool,
  step: AmongCalls,
): Promise<Decision> {
  if (call.parseError) return { refusal: toolError('invalid_input', call.parseError) }
  const { run, services } = context
  const { fork } = run.delivery.event.data
  const child = fork && tool.delegate ? await findAgent(run, services, tool.delegate) : undefined
  if (isReplayed(fork, tool, child?.kind === 'workflow')) {
    const checked = await checkInput(tool, call.input)
    if ('errorCode' in checked) return { refusal: checked }
    return { drafts: [startDraft(call, step.known), ...(await replay(context, call, step))] }
  }
  // Nobody is asked to approve, or to answer, what could not be called anyway.
  const waits = tool.needsApproval || tool.delegate || tool.kind === 'client'
  const checked =
    waits || tool.rateLimit ? await checkInput(tool, call.input) : { input: call.input }
  if ('errorCode' in checked) return { refusal: checked }

  if (call.state === 'requested' && tool.needsApproval) {
    try {
      if (await needsApproval(context, call, tool, checked.input))
        return { drafts: [approvalDraft(context, call, tool)] }
    } catch (error) {
      context.signal.throwIfAborted()
      return {
        refusal: toolError(
          'tool_failed',
          `The call was not made: needsApproval failed. ${messageOf(error)}`,
        ),
      }
    }
  }
  const waitSeconds = await takeCall(context, tool)
  if (waitSeconds > 0) {
    const message =
      'The rate limit of this tool is used up. ' +
      `It can be called again in ${Math.ceil(waitSeconds)} s.`
    return { refusal: toolError('rate_limited', message) }
  }

  if (tool.delegate) return delegate(context, call, tool, step)
  if (tool.kind !== 'client') return { drafts: [startDraft(call, true)] }
  return {
    drafts: [
      startDraft(call, !tool.fromCaller, {
        client: true,
        expiresAt: after(context, tool.timeoutSeconds),
      }),
    ],
  }
}

function startDraft(
  call: Call,
  known: boolean,
  more: Partial<EventData<'tool.started'>> = {},
): Draft {
  const { step, index, id: toolCallId, tool, input } = call
  return draft(
    'tool.started',
    { step, index, tool: known ? tool : undefined, ...more },
    { toolCallId, tool, input },
  )
}

async function needsApproval(
  context: StepContext,
  call: Call,
  tool: Tool,
  input: unknown,
): Promise<boolean> {
  if (typeof tool.needsApproval !== 'function') return Boolean(tool.needsApproval)
  const details = detailsOf(context, call, structuredClone(await readRunState(context)))
  return Boolean(await unlessAborted(tool.needsApproval(input, details), context.signal))
}

function approvalDraft(context: StepContext, call: Call, { approval }: Tool): Draft {
  const { step, index, id: toolCallId, tool, input } = call
  const data = {
    step,
    index,
    tool,
    by: approval?.by ?? 'operator',
    expiresAt: after(context, approval?.expiresInSeconds),
  }
  return draft('approval.requested', data, { toolCallId, tool, input })
}

function after({ run }: StepContext, seconds: number | undefined): string | undefined {
  return seconds === undefined ? undefined : new Date(run.now() + seconds * 1000).toISOString()
}

async function takeCall(
  { run, services }: StepContext,
  { name, group = name, rateLimit }: Tool,
): Promise<number> {
  if (!rateLimit) return 0
  const { app, userId } = run.home
  const user = rateLimit.per === 'user' ? userId : null
  const [{ seconds }] = await run.delivery.read(
    () => services.log.sql<[{ seconds: number }]>`
      select runlore.take_call(
        ${app}, ${group}, ${user}, ${rateLimit.calls}, ${rateLimit.perSeconds}
      ) as seconds`,
  )
  return seconds
}

/** The child is accepted in the commit that records the call, so a crash cannot start it twice. */
async function delegate(
  context: StepContext,
  call: Call,
  { delegate: agent = '', delegatesWhole }: Tool,
  { childrenLeft, ofStep }: AmongCalls,
): Promise<Decision> {
  const { run, services } = context
  const { data, content } = run.delivery.event
  const { delegationDepth, childrenPerRun } = services.limits
  const ancestors = [...(data.ancestors ?? []), run.id]
  if (ancestors.length > delegationDepth) {
    return {
      refusal: toolError(
        'delegation_too_deep',
        `Runs may be nested only ${delegationDepth} deep. Do this yourself.`,
      ),
    }
  }
  if (childrenLeft <= 0) {
    return {
      refusal: toolError(
        'too_many_children',
        `A run may hand out only ${childrenPerRun} tasks. Do this yourself.`,
      ),
    }
  }
  const found = await findAgent(run, services, agent)
  if (!found) {
    return { refusal: toolError('unknown_agent', `There is no agent "${agent}".`) }
  }

  const id = newId()
  const { input } = (delegatesWhole ? call : call.input) as { input: string }
  const workflow = found.kind === 'workflow' || undefined
  const started = startDraft(call, true, { childRunId: id })
  const { priority, traceparent } = data
  const fork = await childFork(context, call, ofStep)
  const child = draft(
    'run.accepted',
    { agent, ancestors, parentCallId: started.id, priority, traceparent, workflow, fork },
    {
      input,
      context: content?.context,
      metadata: content?.metadata,
      toolResults: content?.toolResults,
    },
    { id, runId: id },
  )
  return { drafts: [started, child] }
}
