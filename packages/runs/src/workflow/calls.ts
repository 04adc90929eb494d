import {
  type ChildRequest,
  mapOptionsSchema,
  MAX_MAP_CHILDREN,
  messageOf,
  type OperationKind,
  operationNameSchema,
  parseInput,
  type RunRequest,
  runRequestSchema,
  sleepSchema,
  stepOptionsSchema,
  waitOptionsSchema,
  type WorkflowRun,
} from '@runlore/contracts'
import { z } from 'zod'
import { childrenBehaviour } from './children.ts'
import { type Behaviour, type Call, describe, type WorkflowContext } from './operation.ts'
import { throughJson } from './result.ts'
import { currentStep, stepBehaviour } from './step.ts'
import { sleepBehaviour, waitForBehaviour } from './waits.ts'

/** Takes up an operation whose arguments are right, and gives the promise of its value. */
export type Begin = (call: Call, behaviour: Behaviour) => Promise<unknown>

const named = z.object({ name: operationNameSchema })

/** The `run` that a workflow's function is given. A mistake in a call is that call's rejection. */
export function createWorkflowRun(context: WorkflowContext, begin: Begin): WorkflowRun {
  const { id, app, userId, sessionId, content } = context.run.delivery.event
  const uses = new Map<string, number>()

  function operate<T>(
    kind: OperationKind,
    given: string,
    make: (call: Call) => Behaviour,
  ): Promise<T> {
    const inside = currentStep.getStore()
    try {
      if (inside?.context === context) {
        throw new Error(
          `it was called inside ${describe(inside.call)}. A step that is in the log is not run ` +
            'again, so call it from the workflow itself',
        )
      }
      const { name } = parseInput(named, { name: given })
      const call = { kind, name, repeat: uses.get(name) ?? 0 }
      const behaviour = make(call)
      uses.set(name, call.repeat + 1)
      return begin(call, behaviour) as Promise<T>
    } catch (error) {
      const mistake = new TypeError(
        `${describe({ kind, name: String(given) })}: ${messageOf(error)}.`,
      )
      return rejected(mistake)
    }
  }

  function childOf(child: ChildRequest, path: string): RunRequest {
    try {
      const request = parseInput(runRequestSchema, child)
      const unusable = (['ifBusy', 'runAt'] as const).find((field) => request[field] !== undefined)
      if (unusable) throw new Error(`${unusable}: is not for a child`)
      return throughJson(request, context.services.limits) as RunRequest
    } catch (error) {
      throw new Error(`${path} is wrong: ${messageOf(error)}`, { cause: error })
    }
  }

  return {
    id,
    app,
    userId: userId ?? undefined,
    sessionId: sessionId ?? undefined,
    context: structuredClone(content?.context ?? {}),
    step: (name, work, options = {}) =>
      operate('step', name, (call) => {
        if (typeof work !== 'function') throw new Error('its second argument must be a function')
        return stepBehaviour(context, call, work, parseInput(stepOptionsSchema, options))
      }),
    agent: (name, child) =>
      operate('agent', name, (call) =>
        childrenBehaviour(context, call, [childOf(child, 'the child')], { onError: 'throw' }),
      ),
    map: (name, children, options = {}) =>
      operate('map', name, (call) => {
        if (!Array.isArray(children)) throw new Error('its second argument must be an array')
        if (children.length > MAX_MAP_CHILDREN) {
          throw new Error(
            `it has ${children.length} children, and the limit is ${MAX_MAP_CHILDREN}`,
          )
        }
        const requests = children.map((child: ChildRequest, place) =>
          childOf(child, `child ${place}`),
        )
        return childrenBehaviour(context, call, requests, parseInput(mapOptionsSchema, options))
      }),
    waitFor: <Payload>(name: string, options = {}) =>
      operate<Payload>('waitFor', name, (call) =>
        waitForBehaviour(call, parseInput(waitOptionsSchema, options).timeoutSeconds),
      ),
    sleep: (name, time) =>
      operate('sleep', name, (call) => sleepBehaviour(call, parseInput(sleepSchema, time))),
  }
}

/** The function may await it later, or never, and that must not count as a stray rejection. */
export function rejected(error: Error): Promise<never> {
  const promise = Promise.reject(error)
  promise.catch(() => {})
  return promise
}
