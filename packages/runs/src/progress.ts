import type { Event, Json, RunStatus, WaitingFor } from '@runlore/contracts'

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
}

/** All that a run's events say about where it stands. */
export interface Progress {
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
  reply: Event<'model.completed'> | undefined
  /** The tool calls of that reply. */
  calls: Call[]
  /** Open approvals and unanswered children. Unlike calls, they are known even once erased. */
  approvals: Event<'approval.requested'>[]
  children: { index: number; id: string }[]
  childrenStarted: number
  /** Failed model calls since that reply. */
  failures: Event<'model.failed'>[]
  /** Whether the last of them has been waited out. */
  waited: boolean
  /** Claims that ended during the current step without a word. */
  lostClaims: number
  rejections: number
  overflows: number
  /** Time spent against the timeout, and since when more of it is being spent. */
  spentMs: number
  spendingSince: number | undefined
}

export function progressOf(events: Event[]): Progress {
  const [accepted] = events
  if (accepted?.type !== 'run.accepted') throw new Error('A run must begin with run.accepted.')
  const progress: Progress = {
    accepted,
    version: accepted.seq,
    agent: accepted.data.agent,
    routings: 0,
    status: 'queued',
    waitingFor: undefined,
    started: undefined,
    turn: undefined,
    steps: 0,
    reply: undefined,
    calls: [],
    approvals: [],
    children: [],
    childrenStarted: 0,
    failures: [],
    waited: false,
    lostClaims: 0,
    rejections: 0,
    overflows: 0,
    spentMs: 0,
    spendingSince: undefined,
  }
  for (const event of events) apply(progress, event)
  return progress
}

function apply(progress: Progress, event: Event): void {
  progress.version = event.seq
  switch (event.type) {
    case 'run.started':
      progress.started = event
      progress.turn ??= event.seq
      return enter(progress, 'running', event)
    case 'run.resumed':
      if (progress.status === 'running' && progress.spendingSince) progress.lostClaims++
      progress.waited = true
      for (const call of progress.calls) if (call.state === 'started') call.state = 'interrupted'
      return enter(progress, 'running', event)
    case 'run.waiting':
      return enter(progress, 'waiting', event, event.data.waitingFor)
    case 'run.woken':
      // Its clock starts when a worker resumes it.
      Object.assign(progress, { status: 'running', waitingFor: undefined })
      return
    case 'run.routed':
      enter(progress, 'running', event)
      progress.routings++
      Object.assign(progress, {
        agent: event.data.agent,
        started: undefined,
        failures: [],
        spendingSince: undefined,
      })
      return
    case 'run.children_abandoned':
      progress.children = []
      return
    case 'run.retried':
      enter(progress, 'queued', event)
      Object.assign(progress, { started: undefined, failures: [], rejections: 0, overflows: 0 })
      progress.spentMs = 0
      return
    case 'run.succeeded':
      return enter(progress, 'succeeded', event)
    case 'run.failed':
    case 'run.cancelled':
      progress.turn ??= event.seq
      return enter(progress, event.type === 'run.failed' ? 'failed' : 'cancelled', event)
    case 'model.completed':
      progress.steps++
      progress.rejections += event.data.rejected ? 1 : 0
      Object.assign(progress, { reply: event, calls: callsOf(event), failures: [], lostClaims: 0 })
      return
    case 'model.failed':
      progress.failures.push(event)
      progress.overflows += event.data.contextTooLong ? 1 : 0
      Object.assign(progress, { waited: false, lostClaims: 0 })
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
    case 'tool.completed':
      progress.children = progress.children.filter(({ index }) => index !== event.data.index)
      return change(event.data.index, { state: 'done' })
  }
}

function enter(progress: Progress, status: RunStatus, event: Event, waitingFor?: WaitingFor): void {
  const at = Date.parse(event.at)
  progress.spentMs += at - (progress.spendingSince ?? at)
  progress.spendingSince = status === 'running' || waitingFor === 'worker' ? at : undefined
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

export function timeLeftMs(progress: Progress, timeoutSeconds: number, now: number): number {
  return timeoutSeconds * 1000 - progress.spentMs - (now - (progress.spendingSince ?? now))
}
