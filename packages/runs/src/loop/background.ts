import { type Event, type EventData, type PromptInputs, textOf } from '@runlore/contracts'
import { batchedRead, draft } from '@runlore/log'
import { type MessageRow, readHistory } from '@runlore/sessions'
import type { PinnedAgent } from '../agents.ts'
import type { Origin } from '../fork/origin.ts'
import { knowsTheSame, recallOf } from '../fork/recall.ts'
import type { Progress } from '../progress.ts'
import { compactedOf } from '../prompt/compacted.ts'
import { type KnownFiles, withFiles } from '../prompt/files.ts'
import type { NeutralPrompt } from '../prompt/prompt-of.ts'
import { addRecalled, readRecalls, type Recall, recallsIn } from '../prompt/sources.ts'
import { type InputEvent, isInput } from '../prompt/turn.ts'
import type { ClaimedRun } from './claimed-run.ts'
import { MAX_OVERFLOWS } from './next-action.ts'
import type { Recalled, RunServices } from './services.ts'
import { spacesOf } from './toolbox.ts'

type Window = NonNullable<PromptInputs['history']>

export interface ShownHistory {
  /** Undefined for a run that has no session, or opens it. */
  window: Window | undefined
  turns: MessageRow[][]
}

/** What a run's prompts hold from outside the run. A claim reads it once. */
export interface Background {
  history(): Promise<ShownHistory>
  /** Searches once for each input that no prompt has had yet, and records what it finds. */
  recalled(): Promise<Map<string, string>>
  withFiles(prompt: NeutralPrompt): Promise<NeutralPrompt>
  /** True if some of the prompt's text has been erased since it was read. All is then read anew. */
  dropErased(): Promise<boolean>
}

export function createBackground(
  run: ClaimedRun,
  agent: PinnedAgent,
  services: RunServices,
  signal: AbortSignal,
): Background {
  const { delivery, origin } = run
  const { log } = services
  const { app, userId, streamId, isTurn: inTurn } = run.home
  const { fork } = delivery.event.data
  const remembers = inTurn && userId !== null && agent.memory
  const spaces = agent.knowledgeTokens > 0 ? spacesOf(run, agent) : []
  const searched = new Set<string>()
  const knownErased = new Set<string>()
  const files: KnownFiles = new Map()
  let shown: ShownHistory | undefined
  let texts: Map<string, string> | undefined

  async function history(): Promise<ShownHistory> {
    const { turn: beforeTurn = 0 } = run.home
    const opensSession = beforeTurn === 2
    if (!inTurn || opensSession) return { window: undefined, turns: [] }
    const wanted = nextWindow(run.progress, agent)
    if (shown?.window?.tokens !== wanted.tokens) {
      const request = { ...wanted, streamId, beforeTurn }
      const { fromTurn, turns } = await delivery.read(() => readHistory(log, request))
      shown = { window: { fromTurn, tokens: wanted.tokens }, turns }
    }
    return { ...shown, window: { ...(shown.window as Window), plain: wanted.plain } }
  }

  /** A fork is given what its origin was. */
  async function fromOrigin<Type extends Recall['type']>(
    from: Origin,
    input: InputEvent,
    type: Type,
  ) {
    const event = recallOf(from, input, type)
    const text = event && (await services.readRecalled(log, event as Event as Recall))
    return text ? { items: event.data.items as EventData<Type>['items'], text } : undefined
  }

  /** Gives the texts of what it has found and recorded. */
  async function recall(input: InputEvent): Promise<(string | undefined)[]> {
    const request = { app, query: textOf(input.content?.input), given: itemsIn(run.events) }
    const shownFromTurn = (await history()).window?.fromTurn ?? 0
    const findMemories = async (): Promise<Recalled | undefined> => {
      if (!remembers) return undefined
      if (origin) return fromOrigin(origin, input, 'memory.recalled')
      const inputs = run.events.filter(isInput).map(({ id }) => id)
      return services.recall({ ...request, userId, streamId, inputs, shownFromTurn, signal })
    }
    const findPassages = async (): Promise<Recalled<{ id: string }> | undefined> => {
      if (spaces.length === 0) return undefined
      if (fork && origin && knowsTheSame(fork, agent, origin)) {
        return fromOrigin(origin, input, 'knowledge.recalled')
      }
      return services.recallKnowledge({ ...request, spaces, tokens: agent.knowledgeTokens })
    }
    const [memories, passages] = await Promise.all([
      delivery.read(findMemories),
      delivery.read(findPassages),
    ])
    const { id } = input
    const drafts = [
      ...(memories ? [draft('memory.recalled', { items: memories.items, input: id }, null)] : []),
      ...(passages
        ? [draft('knowledge.recalled', { items: passages.items, input: id }, null)]
        : []),
    ]
    if (drafts.length > 0) await run.commit(() => ({ drafts }))
    return [memories?.text, passages?.text]
  }

  function nextToSearch(): InputEvent | undefined {
    const { accepted, steering, sent } = run.progress
    const hasBeenSent = ({ seq }: Event): boolean => !fork && seq <= (sent?.data.prompt?.upTo ?? 0)
    return [accepted, ...steering].find(
      (input) => !hasBeenSent(input) && !searched.has(input.id) && !isRecorded(input, run.events),
    )
  }

  return {
    history,
    async recalled() {
      texts ??= await delivery.read(() => readRecalls(log, run.events, services.readRecalled))
      if (!remembers && spaces.length === 0) return texts
      // Recording one may show that another input has joined the run.
      for (let input; run.held && (input = nextToSearch());) {
        searched.add(input.id)
        for (const text of await recall(input)) addRecalled(texts, input.id, text)
      }
      return texts
    },
    withFiles: (prompt) => delivery.read(() => withFiles(log, run.home, prompt, files)),
    async dropErased() {
      // Of a run without a user, only a file, a passage or a child's result can be erased by itself.
      const { steps, childrenStarted } = run.progress
      const hasOnlyItself =
        steps === 0 || (userId === null && childrenStarted === 0 && agent.spaces.length === 0)
      if (hasOnlyItself && files.size === 0) return false
      const ids = [...(shown?.turns.flat() ?? []), ...eventsInPrompt(run)].map(({ id }) => id)
      const erased = await delivery.read(() =>
        readErased(log, [...ids, ...itemsIn(run.events), ...files.keys()]),
      )
      if (erased.every((id) => knownErased.has(id))) return false
      for (const id of erased) knownErased.add(id)
      shown = texts = undefined
      files.clear()
      await run.reload()
      return true
    },
  }
}

/** The same as the last attempt's, unless the model would not take that. */
function nextWindow(
  { sent, overflows }: Progress,
  agent: PinnedAgent,
): Omit<Window, 'fromTurn'> & { fromTurn?: number } {
  const last = sent?.data.prompt?.history
  if (!last) return { tokens: agent.contextTokens }
  if (sent.type === 'model.completed') return last
  const plain = last.plain ?? sent.data.historyRefused
  if (!sent.data.contextTooLong) return { ...last, plain }
  // Each time the prompt is too long, history gets a quarter of the room, and at last none.
  return { tokens: overflows < MAX_OVERFLOWS ? Math.floor(last.tokens / 4) : 0, plain }
}

function itemsIn(events: Event[]): string[] {
  return recallsIn(events).flatMap(({ data }) => data.items.map(({ id }) => id))
}

function isRecorded(input: InputEvent, events: Event[]): boolean {
  return recallsIn(events).some(({ data }) => data.input === input.id)
}

/** A summary is erased with any of its steps, so it stands for them. */
function eventsInPrompt({ events, progress }: ClaimedRun): Event[] {
  const { summary, steps } = compactedOf(events)
  return [
    progress.accepted,
    ...progress.steering,
    ...(summary ? [summary] : []),
    ...steps.flatMap(({ reply, results }) => [reply, ...results.values()]),
  ]
}

const readErased = batchedRead(async (sql, lists: string[][]) => {
  const rows = await sql<{ id: string }[]>`
    select wanted.id from unnest(${lists.flat()}::uuid[]) wanted (id)
    where (select erased from runlore.readable_events where id = wanted.id)`
  const erased = new Set(rows.map(({ id }) => id))
  return lists.map((ids) => ids.filter((id) => erased.has(id)))
})
