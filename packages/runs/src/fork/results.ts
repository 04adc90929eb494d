import { isDeepStrictEqual } from 'node:util'
import type { Event, Fork, Json, JsonObject } from '@runlore/contracts'
import { type Draft, draft, type Log, newId } from '@runlore/log'
import { type Tool, toolError } from '@runlore/tools'
import { resultDraft } from '../ending.ts'
import type { StepContext } from '../loop/step.ts'
import { type Call, callsOf } from '../progress.ts'
import { stepsOf } from '../prompt/steps.ts'
import { READ_FILE, READ_RESULT } from '../prompt/tools.ts'
import { readRunEvents } from '../read.ts'
import { resultDrafts } from '../results.ts'
import { approximation } from './accept.ts'

const NOT_RECORDED = toolError(
  'not_recorded',
  'The call was not made: this is a replay, and the original run has no such call.',
)

/** These only read the run's own text, which a recorded result could not stand for. */
const ALWAYS_RUN = [READ_RESULT.name, READ_FILE.name]

export function isReplayed(fork: Fork | undefined, tool: Tool, isWorkflow: boolean): boolean {
  // An app may have a tool of its own by one of these names.
  if (!fork || (tool.builtIn && ALWAYS_RUN.includes(tool.name))) return false
  // A child agent is forked in its turn. A workflow's steps could not be kept from having effects.
  if (tool.delegate) return isWorkflow
  return fork.tools === 'recorded' || tool.writesSession === true
}

/** Of equal calls the first gets the origin's first result, and so on. Later ones get its last. */
function pick<T extends Pick<Call, 'tool'>>(
  recorded: T[],
  call: Call,
  earlier: Call[],
  isAlike: (other: Pick<Call, 'tool'> & { input?: Json | undefined }) => boolean,
): T | undefined {
  const matches = (other: Pick<Call, 'tool'>): boolean => other.tool === call.tool && isAlike(other)
  const alike = recorded.filter(matches)
  return alike[earlier.filter(matches).length] ?? alike.at(-1)
}

function callsBefore({ run }: StepContext, call: Call, ofStep: Call[]): Call[] {
  const replies = run.events.filter((event) => event.type === 'model.completed')
  return [
    ...replies.filter(({ data }) => data.step < call.step).flatMap(callsOf),
    ...ofStep.filter(({ index }) => index < call.index),
  ]
}

/** The call's result, as the origin or the eval's case has it, with what that call changed. */
export async function replay(
  context: StepContext,
  call: Call,
  { ofStep, known }: { ofStep: Call[]; known: boolean },
): Promise<Draft[]> {
  const { run, services } = context
  const earlier = callsBefore(context, call, ofStep)
  const hasInput = ({ input }: { input?: Json | undefined }): boolean =>
    isDeepStrictEqual(input, call.input)

  const given = run.delivery.event.content?.toolResults ?? []
  const fromCase =
    pick(given, call, earlier, hasInput) ??
    pick(
      given.filter(({ input }) => input === undefined),
      call,
      earlier,
      () => true,
    )
  if (fromCase) return resultDrafts(call, { output: fromCase.output }, services.limits, { known })

  const recorded = stepsOf(run.origin?.events ?? []).flatMap(({ reply, results }) =>
    callsOf(reply).flatMap((made) => {
      const result = results.get(made.index)
      const wasMade =
        result?.content && !['not_run', 'not_recorded'].includes(result.data.errorCode ?? '')
      return wasMade ? { ...made, result } : []
    }),
  )
  const found = pick(recorded, call, earlier, hasInput)
  if (!found) return [resultDraft(call, NOT_RECORDED, { known })]

  const completed = copyOf(found.result, call)
  const effects = await run.delivery.read(() => effectsOf(services.log, found.result.id))
  return [
    completed,
    ...effects.map((effect) => ({ ...effect, id: newId(), causeId: completed.id })),
  ]
}

function copyOf({ id, data, content }: Event<'tool.completed'>, call: Call): Draft {
  const { toolCallId, stack: _, ...result } = content as NonNullable<typeof content>
  // A result that was cut tells the model the id by which to read the rest.
  const [from, to] = [toolCallId, call.id].map((each) =>
    JSON.stringify(JSON.stringify({ toolCallId: each })).slice(1, -2),
  ) as [string, string]
  const renamed = data.kept
    ? (JSON.parse(JSON.stringify(result).split(from).join(to)) as typeof result)
    : result
  const place = { step: call.step, index: call.index, ms: 0, sources: [id] }
  return draft('tool.completed', { ...data, ...place }, { ...renamed, toolCallId: call.id })
}

/** The state that a result has changed, which the fork keeps to itself, and the passages that it holds. */
async function effectsOf({ sql }: Log, resultId: string): Promise<Draft[]> {
  return sql<(Draft & { content: JsonObject | null })[]>`
    select e.type, e.data, e.content
    from runlore.events_caused_by(array[${resultId}::uuid]) caused
    cross join lateral (select * from runlore.readable_events where id = caused.id limit 1) e
    where e.type in ('state.changed', 'knowledge.recalled') and not e.erased order by e.id`
}

/** What makes a fork's child a fork: of the origin's child that had the same task, or the likest. */
export async function childFork(
  context: StepContext,
  call: Call,
  ofStep: Call[],
): Promise<Fork | undefined> {
  const { run, services } = context
  const { fork } = run.delivery.event.data
  if (!fork) return undefined
  const started = (run.origin?.events ?? []).filter((event) => event.type === 'tool.started')
  const children = started.flatMap(({ data: { childRunId: id }, content }) =>
    id && content ? { ...content, id } : [],
  )
  const earlier = callsBefore(context, call, ofStep)
  const same = pick(children, call, earlier, ({ input }) => isDeepStrictEqual(input, call.input))
  const child = same ?? pick(children, call, earlier, () => true)
  const own = { keepSteps: 0, tools: fork.tools, eval: fork.eval }
  const events = child ? await run.delivery.read(() => readRunEvents(services.log, child.id)) : []
  const upTo = events.at(-1)?.seq
  if (!child || upTo === undefined)
    return { ...own, of: fork.of, upTo: fork.upTo, otherInput: true }
  return {
    ...own,
    of: child.id,
    upTo,
    ...approximation(events),
    ...(!same && { otherInput: true }),
  }
}
