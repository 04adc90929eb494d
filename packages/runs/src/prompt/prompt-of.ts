import type { Event, JsonObject, PromptInputs } from '@runlore/contracts'
import type { StoredMessage } from '@runlore/models'
import type { MessageRow } from '@runlore/sessions'
import { readUpTo } from '../progress.ts'
import { compactedOf, summaryMessages } from './compacted.ts'
import { historyMessages } from './history.ts'
import { renderInstructions } from './instructions.ts'
import { stepMessages, stubMessages } from './steps.ts'
import { type OfferedTool, offeredTools, READ_RESULT } from './tools.ts'
import { type Stretch, turnMessages } from './turn.ts'

/** The same for every provider. */
export interface NeutralPrompt {
  instructions: string
  messages: StoredMessage[]
  tools: OfferedTool[]
}

/** What a prompt's inputs and its run's events name. Whatever has been erased is missing. */
export interface PromptSources {
  /** The instructions of the pinned agent, with their placeholders. */
  template: string
  state: JsonObject
  tools: OfferedTool[]
  history: MessageRow[][]
  /** How many of its latest turns have their files sent again. */
  fileTurns: number
  /** By the id of the input that they go with. */
  recalled: Map<string, string>
}

/**
 * Instructions, history, then the run. Recalled items change with every input, so they go with the
 * input, after everything that a provider may have cached.
 */
export function promptOf(
  runEvents: Event[],
  inputs: PromptInputs,
  sources: PromptSources,
): NeutralPrompt {
  const events = runEvents.filter(({ seq }) => seq <= inputs.upTo)
  const history = inputs.history
    ? historyMessages(sources.history, inputs.history, sources.fileTurns)
    : []
  const own = turnMessages(events, stretchesOf(events, inputs), sources.recalled)
  const tools = offeredTools(events, inputs, sources.tools)
  const hasMore = inputs.resultChars !== undefined || [events, ...sources.history].some(hidesText)
  const offersReader = hasMore && !tools.some(({ name }) => name === READ_RESULT.name)
  return {
    instructions: instructionsOf(events, inputs, sources),
    messages: [...history, ...own],
    tools: offersReader ? [...tools, READ_RESULT] : tools,
  }
}

function stretchesOf(events: Event[], { resultChars }: PromptInputs): Stretch[] {
  const { summary, steps, stubbedThrough } = compactedOf(events)
  const lastSummarized = events.findLast(
    (event): event is Event<'model.completed'> =>
      event.type === 'model.completed' && event.data.step === summary?.data.summarizedThrough,
  )
  return [
    { readUpTo: lastSummarized ? readUpTo(lastSummarized) : 0, messages: summaryMessages(summary) },
    ...steps.map((step) => ({
      readUpTo: readUpTo(step.reply),
      messages:
        step.reply.data.step <= stubbedThrough
          ? stubMessages(step)
          : stepMessages(step, resultChars),
    })),
  ]
}

function hidesText(events: Event[]): boolean {
  return events.some(
    (event) =>
      event.type === 'context.compacted' || (event.type === 'tool.completed' && event.data.cut),
  )
}

function instructionsOf(
  events: Event[],
  inputs: PromptInputs,
  { template, state }: PromptSources,
): string {
  const accepted = events.find((event) => event.type === 'run.accepted')
  const started = events.findLast(({ type }) => type === 'run.started')
  const context = accepted?.content?.context ?? {}
  const today = inputs.today ?? started?.at.slice(0, 10) ?? ''
  return renderInstructions(template, { context, state, today })
}
