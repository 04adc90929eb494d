import { type Event, Problem, type Prompt } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { readHistory } from '@runlore/sessions'
import { loadAgent } from '../agents.ts'
import { ownHome, readOrigin, withOverrides } from '../fork/origin.ts'
import { progressOf } from '../progress.ts'
import { findRun, readRunEvents, type RunRef } from '../read.ts'
import { withFiles } from './files.ts'
import { promptOf } from './prompt-of.ts'
import { type ReadRecalled, readRecalls, readStateAt } from './sources.ts'
import { loadTools } from './stored-tools.ts'

type Attempt = Event<'model.completed' | 'model.failed'>

/** What a step was sent, made again from the log. Of a step's attempts, the last. */
export async function readPrompt(
  log: Log,
  ref: RunRef,
  step: number | undefined,
  readRecalled: ReadRecalled,
): Promise<Prompt> {
  const run = await findRun(log, ref)
  const all = await readRunEvents(log, run.id)
  const attempt = findAttempt(all, step)
  if (run.forkedFrom && attempt.data.step <= run.forkedFrom.keepSteps) {
    return readPrompt(log, { ...ref, id: run.forkedFrom.runId }, attempt.data.step, readRecalled)
  }
  const inputs = attempt.data.prompt
  if (!inputs) throw unavailable('This step was made without recording what its prompt held.')

  const events = all.filter(({ seq }) => seq <= inputs.upTo)
  const { accepted, started, turn } = progressOf(events)
  const home = (await readOrigin(log, accepted))?.home ?? ownHome(accepted, run.streamId, turn)
  const { streamId, turn: beforeTurn = 0 } = home
  const [pinned, tools, state, history, recalled] = await Promise.all([
    started && loadAgent(log, started.data.definition),
    inputs.tools === undefined ? [] : loadTools(log, inputs.tools),
    readStateAt(log, inputs),
    inputs.history && readHistory(log, { ...inputs.history, streamId, beforeTurn }),
    readRecalls(log, events, readRecalled),
  ])
  if (!pinned || !tools) throw unavailable("The run was imported without its agent's definition.")

  const agent = withOverrides(pinned, accepted)
  const template = agent.instructions ?? ''
  const sources = {
    template,
    tools,
    state,
    history: history?.turns ?? [],
    recalled,
    fileTurns: agent.fileTurns,
  }
  const prompt = await withFiles(log, home, promptOf(events, inputs, sources), new Map())
  return {
    model: attempt.type === 'model.completed' ? attempt.data.model : (agent.model[0] ?? ''),
    instructions: prompt.instructions,
    messages: prompt.messages.map(({ role, content }) => ({ role, content })),
    tools: prompt.tools.map(({ type: _, ...tool }) => tool),
  } as unknown as Prompt
}

function findAttempt(events: Event[], step: number | undefined): Attempt {
  const attempts = events.filter(
    (event): event is Attempt =>
      event.type === 'model.completed' || (event.type === 'model.failed' && !event.data.compaction),
  )
  const attempt = attempts.findLast(({ data }) => data.step === (step ?? data.step))
  if (attempt) return attempt
  const last = attempts.at(-1)?.data.step
  throw unavailable(
    last === undefined
      ? 'No call of the model has ended yet in this run.'
      : `There is no step ${step}. The run's steps are 1 to ${last}.`,
  )
}

function unavailable(why: string): Problem {
  return new Problem('not_found', why)
}
