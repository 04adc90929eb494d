import { isDeepStrictEqual } from 'node:util'
import { type JsonObject, type PromptInputs, toStorableText } from '@runlore/contracts'
import { draft } from '@runlore/log'
import type { Tool } from '@runlore/tools'
import { compactedOf } from '../prompt/compacted.ts'
import {
  type Compaction,
  type Measure,
  measure,
  planCompaction,
  promptTokens,
  resultCharsFor,
  roomOf,
} from '../prompt/fit.ts'
import { stateKeysOf } from '../prompt/instructions.ts'
import { type NeutralPrompt, promptOf } from '../prompt/prompt-of.ts'
import { storeTools } from '../prompt/stored-tools.ts'
import { describedIn, type OfferedTool } from '../prompt/tools.ts'
import { permittedTools } from './call-details.ts'
import { readRunStateKeys, type StepContext } from './step.ts'
import { readToolbox } from './toolbox.ts'

export interface ReadyPrompt {
  prompt: NeutralPrompt
  /** To be recorded with the call's outcome. */
  inputs: PromptInputs & { tokens: number }
  hasHistory: boolean
}

/** Chooses the inputs of the run's next prompt, and makes it, unless it must first be compacted. */
export async function preparePrompt(
  context: StepContext,
): Promise<ReadyPrompt | { compaction: Compaction; size: Measure }> {
  const { run, agent, background } = context
  const [{ tools, ...offered }, { state, eventIds }, history] = await Promise.all([
    chooseTools(context),
    chooseState(context),
    background.history(),
  ])
  const recalled = await background.recalled()

  const { events, progress } = run
  const inputs = {
    upTo: progress.version,
    history: history.window,
    state: eventIds,
    today: run.origin?.original.startedAt.slice(0, 10),
    ...offered.inputs,
  }
  const template = agent.instructions ?? ''
  const sources = {
    template,
    state,
    tools,
    history: history.turns,
    recalled,
    fileTurns: agent.fileTurns,
  }
  const make = async (chosen: PromptInputs): Promise<ReadyPrompt> => {
    const prompt = await background.withFiles(promptOf(events, chosen, sources))
    const tokens = promptTokens(prompt)
    return { prompt, inputs: { ...chosen, tokens }, hasHistory: history.turns.length > 0 }
  }

  const whole = await make(inputs)
  const size = measure(whole.inputs.tokens, agent.compactAtTokens, progress)
  if (size.tokens <= roomOf(size)) return whole
  const compacted = compactedOf(events)
  const compaction = planCompaction(size, compacted)
  if (compaction) return { compaction, size }
  const resultChars = resultCharsFor(size, compacted, progress.overflows)
  return resultChars === undefined ? whole : make({ ...inputs, resultChars })
}

async function chooseTools(
  context: StepContext,
): Promise<{ tools: OfferedTool[]; inputs: Pick<PromptInputs, 'tools' | 'clientTools'> }> {
  const { run, agent, services } = context
  const permitted = permittedTools(context, await readToolbox(run, agent, services))
  const operators = permitted.filter((tool) => !tool.fromCaller)
  await recordDescriptions(context, operators)

  const declared = run.delivery.event.content?.clientTools ?? []
  const callers = permitted
    .filter((tool) => tool.fromCaller)
    .map((tool) => declared.findLastIndex(({ name }) => name === tool.name))
  const tools = operators.map(definitionOf)
  const store = (): Promise<string> => storeTools(services.log, services.scope, tools)
  return {
    tools,
    inputs: {
      tools: tools.length > 0 ? await run.delivery.read(store) : undefined,
      clientTools: callers.length > 0 ? callers : undefined,
    },
  }
}

function definitionOf(tool: Tool): OfferedTool {
  const { name, description, strict, providerOptions } = tool
  const inputSchema = tool.input.jsonSchema
  return { type: 'function', name, description, inputSchema, strict, providerOptions }
}

/** A description that is made from the run's context may be personal, so it is an event's content. */
async function recordDescriptions({ run }: StepContext, tools: Tool[]): Promise<void> {
  const context = run.delivery.event.content?.context ?? {}
  const descriptions = Object.fromEntries(tools.flatMap((tool) => describe(tool, context)))
  if (isDeepStrictEqual(descriptions, describedIn(run.events))) return
  await run.commit(() => ({ drafts: [draft('tools.described', {}, { descriptions })] }))
}

function describe(tool: Tool, context: JsonObject): [name: string, description: string][] {
  try {
    const description: unknown = tool.describe?.({ context: structuredClone(context) })
    return typeof description === 'string' ? [[tool.name, toStorableText(description)]] : []
  } catch {
    // Most likely this run's context lacks a field. The tool works without a description.
    return []
  }
}

/** The keys that the instructions name, as they are now, with the events that last set them. */
async function chooseState(
  context: StepContext,
): Promise<{ state: JsonObject; eventIds?: Record<string, string> }> {
  const keys = stateKeysOf(context.agent.instructions ?? '')
  if (keys.length === 0) return { state: {} }
  const values = await readRunStateKeys(context, keys)
  return {
    state: Object.fromEntries(values.map(({ key, value }) => [key, value])),
    eventIds: Object.fromEntries(values.map(({ key, eventId }) => [key, eventId])),
  }
}
