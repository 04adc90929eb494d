import {
  type EvalCase,
  type Event,
  type Fork,
  type forkRequestSchema,
  invalidField,
  Problem,
  type Run,
} from '@runlore/contracts'
import { commitAfter, type Draft, draft, type Log, newId } from '@runlore/log'
import type { z } from 'zod'
import { attachInput, explainRefusal } from '../accept.ts'
import { inputForAgent } from '../check-request.ts'
import { progressOf } from '../progress.ts'
import { reserveQueuePlace } from '../queue-limit.ts'
import { findRun, getRun, readRunEvents, type RunRef } from '../read.ts'
import { readOrigin } from './origin.ts'
import { steeringAfter } from './steering.ts'

export function evalScope(evalId: string): string {
  return `eval:${evalId}`
}

export type ForkOptions =
  | { maxQueued: number; idempotencyKey?: string | undefined }
  /** The eval's process executes it, with agents that the fleet may not have. */
  | { evalId: string }

export async function forkRun(
  log: Log,
  ref: RunRef,
  request: z.output<typeof forkRequestSchema>,
  options: ForkOptions,
): Promise<Run> {
  const { app } = ref
  const { keepSteps, tools, overrides } = request
  const origin = await findRun(log, ref)
  const events = await readRunEvents(log, origin.id)
  const { accepted, agent: answered, version: upTo } = checkOrigin(events, keepSteps)
  if ('maxQueued' in options && !(await reserveQueuePlace(log, app, options.maxQueued))) {
    throw new Problem('queue_full', `This app already has ${options.maxQueued} queued runs.`)
  }

  const id = newId()
  const evalId = 'evalId' in options ? options.evalId : undefined
  // From the start, a router chooses again.
  const agent = keepSteps === 0 ? accepted.data.agent : answered
  const fork: Fork = {
    of: origin.id,
    upTo,
    keepSteps,
    tools,
    eval: evalId,
    ...approximation(events),
  }
  const { inputRole, tokens, files } = accepted.data
  const { id: _, ...said } = accepted.content
  const data = { agent, inputRole, tokens, files, fork }
  const own = draft('run.accepted', data, { ...said, overrides }, { id, runId: id })
  const steering = steeringAfter(events, keepSteps).map((each) => ({ ...each, runId: id }))

  const key = 'idempotencyKey' in options ? options.idempotencyKey : undefined
  const source = (await readOrigin(log, accepted))?.home.streamId ?? origin.streamId
  const result = await commitAfter(log, source, {
    stream: { app, ownRun: id, forkScope: evalId ? evalScope(evalId) : '' },
    guard: { sources: [origin.id], ...(!evalId && { agent, notWorkflow: true }) },
    events: [own, ...steering],
    idempotency:
      key === undefined ? undefined : { app, key, request: ['fork', origin.id, request] },
  })
  if (result.status === 'committed') return getRun(log, { app, id: result.id })
  if (result.reason === 'source_erased') throw erased()
  throw result.reason === 'is_workflow'
    ? isWorkflow()
    : await explainRefusal(log, result.reason, app, agent)
}

function checkOrigin(events: Event[], keepSteps: number) {
  const progress = progressOf(events)
  const { accepted, steps, turn } = progress
  if (accepted.data.workflow) throw isWorkflow()
  if (!accepted.content) throw erased()
  if (turn === undefined) throw new Problem('conflict', 'The run has not started yet.')
  if (keepSteps > steps) throw invalidField('keepSteps', `cannot be more than the run's ${steps}`)
  return { ...progress, accepted: { ...accepted, content: accepted.content } }
}

/** Before prompts were recorded, a run recalled anew at each claim, and did not say which state it read. */
export function approximation(events: Event[]): Pick<Fork, 'approximate'> {
  const isUnrecorded = (event: Event): boolean =>
    event.type === 'run.accepted'
      ? event.data.fork?.approximate === true
      : event.type === 'model.completed' && !event.data.prompt
  return events.some(isUnrecorded) ? { approximate: true } : {}
}

function erased(): Problem {
  return new Problem('conflict', "The run's input has been erased.")
}

function isWorkflow(): Problem {
  return new Problem(
    'conflict',
    "A workflow's run cannot be forked. The agents' runs under it can.",
  )
}

/** An eval's case from a file is a fork of nothing: its tools give what the case says, and none runs. */
export async function acceptCase(
  log: Log,
  { app, agent, evalId }: { app: string; agent: string; evalId: string },
  { input: given, context, toolResults }: EvalCase,
): Promise<string> {
  const id = newId()
  const attached = await attachInput(log, { input: inputForAgent(given) }, { app })
  const fork: Fork = { keepSteps: 0, tools: 'recorded', eval: evalId }
  const content = { input: attached.content, context, toolResults }
  const events: Draft[] = [
    draft('run.accepted', { agent, ...attached.data, fork }, content, { id, runId: id }),
    ...attached.stored.map((file) => ({ ...file, runId: id, causeId: id })),
  ]
  await log.commit({ stream: { app, ownRun: id, forkScope: evalScope(evalId) }, events })
  return id
}
