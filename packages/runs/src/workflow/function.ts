import { cutText, type Json, messageOf } from '@runlore/contracts'
import type { PinnedAgent } from '../agents.ts'
import { type Ending, failed } from '../ending.ts'
import { createWorkflowRun, rejected } from './calls.ts'
import { type Entry, type Journal, keyOf } from './journal.ts'
import {
  type Behaviour,
  type Call,
  describe,
  OperationError,
  type WorkflowContext,
} from './operation.ts'
import { createPending, type Pending } from './pending.ts'
import { throughJson } from './result.ts'

/** A workflow's function, as one claim runs it from its start. */
export interface RunningFunction {
  /** Its calls that have no outcome and are not at work, in the order in which it made them. */
  open: Set<Pending>
  /** Set once it has returned or thrown, or has made a mistake that it cannot be left to catch. */
  ending: Ending | undefined
  /** Its output may still be being checked. */
  hasReturned: boolean
  /** Says that a call has an outcome in the journal now. */
  noteOutcome(pending: Pending): void
  /**
   * Gives it the earliest of the outcomes that it has asked for. One at a time and in the order of
   * the log, so that a race between operations has the same winner in every replay.
   */
  giveNext(): Promise<boolean>
}

export function startFunction(
  context: WorkflowContext,
  workflow: PinnedAgent,
  journal: Journal,
  onChange: () => void,
): RunningFunction {
  const { run, services } = context
  const entryOf = ({ key }: Pending): Entry => journal.entries.get(key) as Entry
  /** The latest outcome first. */
  const ready: Pending[] = []
  let isSorted = true
  let given = 0
  let calls = 0
  /** The outcomes that it had been given when it made its latest call. */
  let followed = 0
  /** For each error of an operation, the outcomes that the function had dealt with before the call. */
  const handledBefore = new WeakMap<object, number>()

  function end(ending: Ending): void {
    running.ending ??=
      ending.status === 'failed' ? { ...ending, handled: ending.handled ?? followed } : ending
    onChange()
  }

  function begin(call: Call, behaviour: Behaviour): Promise<unknown> {
    if (running.hasReturned) return tooLate(context, call)
    followed = given
    const key = keyOf(call.name, call.repeat)
    const entry = journal.entries.get(key)
    const mistake = mistakeIn(call, entry, ++calls, services.limits.operationsPerRun)
    if (mistake) end(failed('workflow_failed', mistake))
    if (running.ending) return new Promise(() => {})

    const { pending, promise } = createPending({ call, key, behaviour, after: given }, onChange)
    if (entry?.outcome) running.noteOutcome(pending)
    else running.open.add(pending)
    onChange()
    return promise
  }

  async function give(pending: Pending): Promise<void> {
    const { outcome } = entryOf(pending)
    try {
      if (outcome?.type === 'operation.completed') {
        return pending.resolve(await pending.behaviour.value(outcome, journal))
      }
      const { message = '', error = {} } = outcome?.content ?? {}
      const failure = new OperationError(
        pending.call,
        error.code ?? outcome?.data.code ?? '',
        message,
      )
      throw Object.assign(failure, {
        name: error.name ?? failure.name,
        stack: error.stack ?? failure.stack,
      })
    } catch (error) {
      if (!(error instanceof OperationError)) throw error
      handledBefore.set(error, pending.after)
      pending.reject(error)
    }
  }

  function failureOf(error: unknown): Ending {
    const { stack, cause } = Object(error) as { stack?: unknown; cause?: unknown }
    // Our own messages name their operation, and what a step has thrown does not.
    const step = error instanceof OperationError ? JSON.stringify(error.operation) : ''
    const said = messageOf(error)
    const message = said.includes(step) ? said : `The step ${step} failed: ${said}`
    return {
      ...(failed('workflow_failed', message) as Extract<Ending, { status: 'failed' }>),
      stack: typeof stack === 'string' ? cutText(stack, 8000) : undefined,
      handled: handledBefore.get(Object(error)) ?? handledBefore.get(Object(cause)),
    }
  }

  async function call(): Promise<Ending> {
    const raw = structuredClone(run.delivery.event.content?.input)
    const checked = await workflow.input?.validate(raw)
    // A run that is under way keeps its input, whatever a deploy has made of the schema.
    if (checked?.ok === false && journal.entries.size === 0) {
      return failed('invalid_input', `The input does not match the inputSchema: ${checked.message}`)
    }
    try {
      const output = await workflow.run?.(
        checked?.ok ? checked.value : raw,
        createWorkflowRun(context, begin),
      )
      return endingOf(output, context, workflow)
    } finally {
      running.hasReturned = true
    }
  }

  const running: RunningFunction = {
    open: new Set(),
    ending: undefined,
    hasReturned: false,
    noteOutcome(pending) {
      ready.push(pending)
      isSorted = false
    },
    async giveNext() {
      if (running.ending?.status === 'failed') return false
      if (!isSorted) ready.sort((a, b) => entryOf(b).order - entryOf(a).order)
      isSorted = true
      const next = ready.pop()
      if (!next) return false
      given = Math.max(given, entryOf(next).order)
      await give(next)
      return true
    },
  }
  call().then(end, (error: unknown) => end(failureOf(error)))
  return running
}

function mistakeIn(
  call: Call,
  entry: Entry | undefined,
  calls: number,
  limit: number,
): string | undefined {
  if (entry && entry.kind !== call.kind) {
    return (
      `The log has ${describe({ ...call, kind: entry.kind })}, but the workflow now calls ` +
      `${describe(call)}. Give the new operation another name, then retry.`
    )
  }
  if (calls <= limit) return undefined
  return (
    `The run has made more than limits.operationsPerRun (${limit}) operations. ` +
    'Hand parts of the work to child workflows, or use a schedule instead of a loop.'
  )
}

function tooLate({ run, services }: WorkflowContext, call: Call): Promise<never> {
  const advice = "was called after the workflow's function had returned. An await may be missing."
  services.log.logger.warn({ runId: run.id }, `run.${call.kind} ${advice}`)
  return rejected(new Error(`${describe(call)} ${advice}`))
}

async function endingOf(
  value: unknown,
  { services }: WorkflowContext,
  workflow: PinnedAgent,
): Promise<Ending> {
  let output: Json
  try {
    output = throughJson(value, services.limits) ?? null
  } catch (error) {
    return failed('workflow_failed', `The workflow's output ${messageOf(error)}.`)
  }
  const checked = await workflow.output?.validate(structuredClone(output))
  if (checked?.ok !== false) return { status: 'succeeded', output }
  return failed('invalid_output', `The output does not match the outputSchema: ${checked.message}`)
}
