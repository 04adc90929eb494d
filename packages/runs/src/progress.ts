import {
  type Event,
  isJsonObject,
  type Json,
  type RunStatus,
  type WaitingFor,
} from '@runlore/contracts'
import { afterFailure, afterReply, type Attempts, noAttempts } from './attempts.ts'
import { waitOf } from './waits.ts'

export interface Call {
  step: number
  index: number
  id: string
  tool: string
  input: Json
  parseError: string | undefined
  state:
    | 'requested'
    | 'held' // for approval
    | 'approved'
    | 'started'
    | 'interrupted' // started under an earlier claim: it may or may not have happened
    | 'withClient'
    | 'withChild'
    | 'done'
  /** These three are known once it has started. `known`: the tool's name is the operator's. */
  known?: boolean
  childRunId?: string | undefined
  expiresAt?: string | undefined
  /** The message of an error with which its tool has asked for the run to fail. */
  fatal?: string | undefined
}

/** All that a run's events say about where it stands. */
export interface Progress extends Attempts {
  accepted: Event<'run.accepted'>
  version: number
  /** The agent that it was accepted for, or last routed to. */
  agent: string
  routings: number
  status: RunStatus
  waitingFor: WaitingFor | undefined
  /** The start that pinned the agent's definition. A retry or a routing starts anew. */
  started: Event<'run.started'> | undefined
  /** Where it stands in its session's transcript. */
  turn: number | undefined
  steps: number
  /** The last step that gave an answer, if steering has made the run go on after it. */
  answeredAt: number
  reply: Event<'model.completed'> | undefined
  /** The tool calls of that reply. */
  calls: Call[]
  /** Open approvals and unanswered children. Unlike calls, they are known even once erased. */
  approvals: Event<'approval.requested'>[]
  children: { index: number; id: string }[]
  childrenStarted: number
  /** Of a workflow: its operations that have started children, and at most how many are open. */
  calledChildren: number
  openCalls: number
  /** For each worker that was lost during tool calls, those of the tools that have not returned since. */
  deaths: string[][]
  /** The inputs that have joined it, and those of them that no reply has been given yet. */
  steering: Event<'run.steered'>[]
  unread: Event<'run.steered'>[]
  /** Time spent against the timeout, and since when more of it is being spent. */
  spentMs: number
  spendingSince: number | undefined
}

export function progressOf(events: Event[]): Progress {
  const [accepted] = events
  if (accepted?.type !== 'run.accepted') throw new Error('A run must begin with run.accepted.')
  const start: Progress = {
    ...noAttempts(),
    accepted,
    version: accepted.seq,
    agent: accepted.data.agent,
    routings: 0,
    status: 'queued',
    waitingFor: undefined,
    started: undefined,
    turn: undefined,
    steps: 0,
    answeredAt: 0,
    reply: undefined,
    calls: [],
    approvals: [],
    children: [],
    childrenStarted: 0,
    calledChildren: 0,
    openCalls: 0,
    deaths: [],
    steering: [],
    unread: [],
    spentMs: 0,
    spendingSince: undefined,
  }
  return advance(start, events)
}

/** Where a run stands after more events. It costs the same however long the run has been. */
export function advance(before: Progress, events: Event[]): Progress {
  const progress = {
    ...before,
    calls: before.calls.map((call) => ({ ...call })),
    approvals: [...before.approvals],
    children: [...before.children],
  }
  for (const event of events) apply(progress, event)
  return progress
}

function apply(progress: Progress, event: Event): void {
  // The events that a fork has kept of its origin stand between its first and its second.
  progress.version = Math.floor(event.seq)
  switch (event.type) {
    case 'run.started':
      progress.started = event
      progress.turn ??= event.seq
      return enter(progress, 'running', event)
    case 'signal.received':
      return endWaitForSignal(progress)
    case 'operation.started':
      if (event.data.children === undefined) return
      progress.calledChildren++
      progress.openCalls++
      return
    case 'operation.completed':
      if (event.data.failed !== undefined) progress.openCalls--
      return
    case 'run.steered':
      endWaitForSignal(progress)
      if (!event.content) return
      progress.steering = [...progress.steering, event]
      progress.unread = [...progress.unread, event]
      return
    case 'run.resumed':
      if (progress.status === 'running' && progress.spendingSince) progress.lostClaims++
      progress.waited = true
      noteDeath(progress)
      for (const call of progress.calls) if (call.state === 'started') call.state = 'interrupted'
      return enter(progress, 'running', event)
    case 'run.waiting':
      enter(progress, 'waiting', event, event.data.waitingFor)
      if (event.data.inLine) progress.inLineSince = Date.parse(event.at)
      return
    case 'run.woken':
      // Its clock starts when a worker resumes it.
      Object.assign(progress, { status: 'running', waitingFor: undefined })
      return
    case 'run.routed':
      enter(progress, 'running', event)
      progress.routings++
      Object.assign(progress, noAttempts(), {
        agent: event.data.agent,
        started: undefined,
        spendingSince: undefined,
      })
      return
    case 'run.children_abandoned':
      progress.children = []
      return
    case 'run.retried':
      enter(progress, 'queued', event)
      Object.assign(progress, noAttempts(), { started: undefined, spentMs: 0, deaths: [] })
      progress.openCalls = progress.calledChildren
      // It needs no second approval.
      for (const call of progress.calls) {
        if (call.fatal !== undefined) Object.assign(call, { state: 'approved', fatal: undefined })
      }
      return
    case 'run.succeeded':
      return enter(progress, 'succeeded', event)
    case 'run.failed':
    case 'run.cancelled':
      progress.turn ??= event.seq
      return enter(progress, event.type === 'run.failed' ? 'failed' : 'cancelled', event)
    case 'model.completed':
      progress.steps++
      if (event.content && event.data.toolCalls === 0 && !event.data.rejected) {
        progress.answeredAt = progress.steps
      }
      progress.unread = progress.unread.filter(({ seq }) => seq > readUpTo(event))
      Object.assign(progress, afterReply(progress, event), { reply: event, calls: callsOf(event) })
      return
    case 'model.failed':
      Object.assign(progress, afterFailure(progress, event))
      return
    case 'context.compacted':
      progress.failures = []
      return
    default:
      return applyToCall(progress, event)
  }
}

function applyToCall(progress: Progress, event: Event): void {
  const change = (index: number, fields: Partial<Call>): void =>
    void Object.assign(progress.calls[index] ?? {}, fields)
  switch (event.type) {
    case 'approval.requested':
      progress.approvals.push(event)
      return change(event.data.index, { state: 'held', known: true })
    case 'approval.resolved':
      progress.approvals = progress.approvals.filter(({ id }) => id !== event.data.approvalId)
      return change(event.data.index, {
        state: event.data.status === 'approved' ? 'approved' : 'held',
      })
    case 'tool.started': {
      const { index, tool, client, childRunId, expiresAt } = event.data
      if (childRunId) {
        progress.children.push({ index, id: childRunId })
        progress.childrenStarted++
      }
      const state = childRunId ? 'withChild' : client ? 'withClient' : 'started'
      return change(index, { state, known: tool !== undefined, childRunId, expiresAt })
    }
    case 'tool.completed': {
      progress.children = progress.children.filter(({ index }) => index !== event.data.index)
      if (event.data.errorCode !== 'outcome_unknown') acquit(progress, event.data.tool)
      const fatal = event.data.failRun ? errorMessageIn(event.content?.output) : undefined
      return change(event.data.index, { state: 'done', fatal })
    }
  }
}

function endWaitForSignal(progress: Progress): void {
  if (progress.waitingFor !== 'signal') return
  Object.assign(progress, { status: 'running', waitingFor: undefined })
}

function noteDeath(progress: Progress): void {
  const inFlight = progress.calls.filter(({ state }) => state === 'started')
  if (inFlight.length > 0) progress.deaths = [...progress.deaths, inFlight.map(({ tool }) => tool)]
}

function acquit(progress: Progress, tool: string | undefined): void {
  progress.deaths = progress.deaths
    .map((tools) => tools.filter((each) => each !== tool))
    .filter((tools) => tools.length > 0)
}

function errorMessageIn(output: Json | undefined): string {
  const error = isJsonObject(output) ? output['error'] : undefined
  const message = (isJsonObject(error) ? error['message'] : output) ?? 'Erased.'
  return typeof message === 'string' ? message : JSON.stringify(message)
}

/** The seq of the last event that a reply's prompt was made from. Steering may come in between. */
export function readUpTo(reply: Event<'model.completed'>): number {
  return reply.data.prompt?.upTo ?? reply.seq
}

function enter(progress: Progress, status: RunStatus, event: Event, waitingFor?: WaitingFor): void {
  const at = Date.parse(event.at)
  progress.spentMs += at - (progress.spendingSince ?? at)
  const timeCounts = status === 'running' || waitOf({ waitingFor })?.timeCounts
  progress.spendingSince = timeCounts ? at : undefined
  progress.inLineMs += at - (progress.inLineSince ?? at)
  progress.inLineSince = undefined
  progress.status = status
  progress.waitingFor = waitingFor
}

export function callsOf({ data, content }: Event<'model.completed'>): Call[] {
  const parts = (content?.parts ?? []).filter(
    (part) => part['type'] === 'tool-call' && !part['providerExecuted'],
  )
  const parseErrors = new Map(Object.entries(content?.parseErrors ?? {}))
  return parts.map((part, index) => ({
    step: data.step,
    index,
    id: part['toolCallId'] as string,
    tool: part['toolName'] as string,
    input: part['input'] ?? null,
    parseError: parseErrors.get(part['toolCallId'] as string),
    state: 'requested',
  }))
}

/** Whether it sees its session's history and its user's memory. Any other child knows only its input. */
export function isTurn({ userId, data }: Event<'run.accepted'>): boolean {
  return userId !== null && (!data.ancestors || data.ownTurn === true)
}

export function timeLeftMs(progress: Progress, timeoutSeconds: number, now: number): number {
  return timeoutSeconds * 1000 - progress.spentMs - (now - (progress.spendingSince ?? now))
}
