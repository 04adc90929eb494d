import { AsyncLocalStorage } from 'node:async_hooks'
import { hash } from 'node:crypto'
import {
  cutText,
  type EventContent,
  messageOf,
  type StepCall,
  type stepOptionsSchema,
  toStorableText,
  unlessAborted,
} from '@runlore/contracts'
import { backoffMs } from '@runlore/outbox'
import type { z } from 'zod'
import { type Entry, keyOf } from './journal.ts'
import {
  type Behaviour,
  type Call,
  describe,
  later,
  type Record,
  recordOf,
  type WorkflowContext,
} from './operation.ts'
import { throughJson } from './result.ts'

const FIRST_DELAY_MS = 1000
const MAX_DELAY_MS = 300_000

/** Set for all that a step's function does, however asynchronously. */
export const currentStep = new AsyncLocalStorage<{ context: WorkflowContext; call: Call }>()

type Options = z.output<typeof stepOptionsSchema>
type Failure = Omit<EventContent<'operation.failed'>, 'name'> & { code: string }

export function stepBehaviour(
  context: WorkflowContext,
  call: Call,
  work: (call: StepCall) => unknown,
  { retries, timeoutSeconds, idempotent }: Options,
): Behaviour {
  const { run, services } = context
  /** The intent that this claim has recorded. Any other is of a worker that has gone. */
  let intent: string | undefined

  async function attemptOnce(entry: Entry | undefined): Promise<Record> {
    const attempt = (entry?.attempts ?? 0) + 1
    const began = performance.now()
    const result = await perform(attempt)
    const data = { start: entry?.start?.id, attempt, ms: Math.round(performance.now() - began) }
    if (!('code' in result)) return recordOf('operation.completed', call, data, result)

    const { code, ...content } = result
    const failures = (entry?.failures ?? 0) + 1
    // A result that cannot be stored would be no better the next time.
    const retryAt =
      failures <= retries && code !== 'invalid_result'
        ? later(run.now(), backoffMs(failures, FIRST_DELAY_MS, MAX_DELAY_MS))
        : undefined
    return recordOf('operation.failed', call, { ...data, code, retryAt }, content)
  }

  async function perform(
    attempt: number,
  ): Promise<Failure | { output: ReturnType<typeof throughJson> }> {
    const abortSignal = timeoutSeconds
      ? AbortSignal.any([context.signal, AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))])
      : context.signal
    // The name may be a user's text, and the key is sent to other services.
    const idempotencyKey = `${run.id}:${hash('sha256', run.id + keyOf(call.name, call.repeat)).slice(0, 24)}`
    let value: unknown
    try {
      const made = currentStep.run({ context, call }, work, {
        idempotencyKey,
        abortSignal,
        attempt,
      })
      value = await unlessAborted(made, abortSignal)
    } catch (error) {
      context.signal.throwIfAborted()
      if (!abortSignal.aborted) return thrown(error)
      const message = `${describe(call)} did not end within timeoutSeconds (${timeoutSeconds}).`
      return { code: 'step_timeout', message }
    }
    try {
      return { output: throughJson(value, services.limits) }
    } catch (error) {
      return {
        code: 'invalid_result',
        message: `The result of ${describe(call)} ${messageOf(error)}.`,
      }
    }
  }

  return {
    need(entry, { now, isDraining }) {
      const start = entry?.start?.id
      if (start && start === intent) return { work: () => attemptOnce(entry), isPromised: true }
      if (start && !idempotent) {
        const message =
          `outcome_unknown: the worker stopped during ${describe(call)}, ` +
          'which may or may not have had its effect.'
        return {
          record: recordOf(
            'operation.failed',
            call,
            { start, code: 'outcome_unknown' },
            { message },
          ),
        }
      }
      if (entry?.retryAt && Date.parse(entry.retryAt) > now) {
        return { wait: 'timer', until: entry.retryAt }
      }
      // A worker that is draining starts no work, so it must announce none.
      if (idempotent || isDraining) return { work: () => attemptOnce(entry) }
      const record = recordOf('operation.started', call, {})
      intent = record.id
      return { record }
    },
    value: ({ content }) => structuredClone(content.output),
  }
}

function thrown(error: unknown): Failure {
  const text = (field: string, length: number): string | undefined => {
    const value: unknown = Reflect.get(Object(error), field)
    return typeof value === 'string' ? toStorableText(cutText(value, length)) : undefined
  }
  return {
    code: 'step_failed',
    message: toStorableText(cutText(messageOf(error), 4000)),
    error: { name: text('name', 200), code: text('code', 200), stack: text('stack', 8000) },
  }
}
