import { isDeepStrictEqual } from 'node:util'
import type { Event } from '@runlore/contracts'
import { endsRun } from './client.ts'
import type { Order } from './load.ts'
import { inputOf, type ModelCall, TOOL_STEPS } from './model.ts'

/** What is known of one run afterwards: from the API, the model server and the tools' ledger. */
export interface History extends Order {
  events: Event[]
  modelCalls: ModelCall[]
  /** How often the tool of each step was really called. */
  toolCalls: number[]
  /** One for each source of each of its user's facts. */
  quotes: string[]
  /** The events of the run that was sent before it in its session. */
  previous: Event[] | undefined
}

/** Says what is wrong with the run, if anything. */
type Invariant = (history: History, callers: Map<string, string>) => string | false | undefined

const isClaim = (event: Event): event is Event<'run.started' | 'run.resumed'> =>
  event.type === 'run.started' || event.type === 'run.resumed'

function ofStep(events: Event[], type: Event['type'], step: number): Event[] {
  return events.filter(
    (event) => event.type === type && 'step' in event.data && event.data.step === step,
  )
}

/** Work may be begun once, and once more for each takeover or failure before its result commits. */
function attemptsAllowed(events: Event[], from: Event | undefined, to: Event | undefined): number {
  const between = events.filter(({ seq }) => seq > (from?.seq ?? 0) && seq < (to?.seq ?? Infinity))
  return 1 + between.filter(({ type }) => type === 'run.resumed' || type === 'model.failed').length
}

const ends: Invariant = ({ events }) => {
  const endings = events.filter(endsRun)
  if (endings.length === 1 && events.at(-1)?.type === 'run.succeeded') return undefined
  return `it has ${endings.length} endings, and its last event is ${events.at(-1)?.type}`
}

const stepsOnce: Invariant = ({ events, modelCalls, toolCalls }) => {
  for (let step = 1; step <= TOOL_STEPS.length + 1; step++) {
    const [reply, ...moreReplies] = ofStep(events, 'model.completed', step)
    const [result, ...moreResults] = ofStep(events, 'tool.completed', step)
    if (moreReplies.length + moreResults.length > 0) return `step ${step} was committed twice`

    const [before] = ofStep(events, 'tool.completed', step - 1)
    const calls = modelCalls.filter((call) => call.step === step).length
    if (calls > attemptsAllowed(events, before, reply)) {
      return `the model was called ${calls} times for step ${step}`
    }
    if ((toolCalls[step - 1] ?? 0) > attemptsAllowed(events, reply, result)) {
      return `the tool of step ${step} was called ${toolCalls[step - 1]} times`
    }
  }
  return undefined
}

const onlyHolderWrites: Invariant = ({ events }, callers) => {
  let holder: string | undefined
  for (const event of events) {
    if (isClaim(event)) holder = callers.get(event.data.worker)
    if (event.type !== 'model.completed') continue
    const author = event.content?.parts.find((part) => part['type'] === 'text')?.['text']
    if (author !== holder) {
      return `${JSON.stringify(author)} committed step ${event.data.step} while "${holder}" had it`
    }
  }
  return undefined
}

const chargedOnce: Invariant = ({ events, toolCalls: [charges = 0] }) => {
  const [result] = ofStep(events, 'tool.completed', 1) as Event<'tool.completed'>[]
  if (charges > 1) return `charge ran ${charges} times`
  return charges === 0 && result && !result.data.errorCode && 'charge has a result, but never ran'
}

const inOrder: Invariant = ({ events, previous }) => {
  const started = events.find(isClaim)?.seq ?? Infinity
  const turnCame = previous?.find(endsRun)?.seq ?? Infinity
  return previous && started < turnCame && 'it started before the run ahead of it had ended'
}

const extractedOnce: Invariant = ({ number, quotes }) => {
  const count = quotes.filter((quote) => quote === inputOf(number)).length
  return count !== 1 && `its input is the source of ${count} facts`
}

const streamedOnce: Invariant = ({ events, seen }) => {
  const seqs = (list: Event[]): string => list.map(({ seq }) => seq).join(' ')
  return !isDeepStrictEqual(seen, events) && `its reader saw ${seqs(seen)} of ${seqs(events)}`
}

export const INVARIANTS: Record<string, Invariant> = {
  'every acknowledged run ends, once, and succeeds': ends,
  'no committed step is executed again': stepsOnce,
  'only the worker that holds a run writes to it': onlyHolderWrites,
  'no non-idempotent tool call runs twice': chargedOnce,
  "each session's runs keep their order": inOrder,
  'each extraction takes effect once': extractedOnce,
  'SSE readers see every event once': streamedOnce,
}
