import type { Event, JsonObject, ToolCall } from '@runlore/contracts'
import { fromJsonSchema, type Tool } from '@runlore/tools'
import { callsOf } from '../progress.ts'
import { asText, filesIn, outputOf, outputText } from '../prompt/outputs.ts'
import { findIn, NOTE_CHARS, pageOf } from '../prompt/pages.ts'
import { SHORT_CHARS, stepsOf } from '../prompt/steps.ts'
import { READ_RESULT } from '../prompt/tools.ts'
import type { StepContext } from './step.ts'

const INPUT = fromJsonSchema(READ_RESULT.inputSchema)

interface Request {
  toolCallId: string
  offset?: number
  search?: string
}

/** It reaches the calls of this run, and those that its prompt shows of earlier turns. */
export function readResultTool(context: StepContext): Tool {
  let files: JsonObject[] = []
  return {
    name: READ_RESULT.name,
    inputSchema: INPUT.jsonSchema,
    input: INPUT,
    enabled: true,
    idempotent: true,
    builtIn: true,
    async execute(input, call) {
      const { toolCallId, offset = 0, search } = input as Request
      const whole = await readWhole(context, toolCallId, call)
      const chars = pageChars(context)
      if (search) return findIn(whole.text, search, offset, chars)
      if (offset === 0) files = whole.files
      return pageOf(whole.text, offset, chars)
    },
    toModelOutput(result) {
      const text = { type: 'text', text: (result as { output: string }).output }
      return files.length > 0 ? { type: 'content', value: [text, ...files] } : undefined
    },
  }
}

/** A page must not be cut in its turn, or the offset of the next would be wrong. */
export function pageChars({ run, agent, services }: StepContext): number {
  const { tooManyTokens } = run.progress
  // A token is three characters, so this is a third of the prompt's room.
  const room = Math.min(agent.compactAtTokens, tooManyTokens / 2)
  const chars = Math.min(services.limits.toolResultChars, Math.floor(room))
  return Math.max(chars - NOTE_CHARS, 20)
}

/** From the database and not from memory, because it may have been erased since. */
async function readWhole(
  context: StepContext,
  toolCallId: string,
  { internals }: ToolCall,
): Promise<{ text: string; files: JsonObject[] }> {
  const { run, services, background } = context
  const found =
    findCall(run.events, toolCallId) ??
    (await background.history()).turns.map((turn) => findCall(turn, toolCallId)).findLast(Boolean)
  if (!found) throw new Error(`There is no result with the toolCallId "${toolCallId}".`)

  const { id, data } = found.result
  const [stored] = await run.delivery.read(
    () => services.log.sql<{ content: Event<'tool.completed'>['content']; kept: Kept }[]>`
      select content, (
        select content from runlore.readable_events where id = ${data.kept ?? null}
      ) as kept
      from runlore.readable_events where id = ${id}`,
  )
  if (!stored?.content) throw new Error('This result is no longer available.')
  internals?.copies(id)

  // A tool's toModelOutput may withhold some of its output from the model.
  const { content, kept } = stored
  const output = outputOf({ data, content })
  const text = (content.modelOutput ? kept?.modelOutput : kept?.output) ?? outputText(output)
  const after = found.input.length > SHORT_CHARS ? `\n\n[The call's arguments]\n${found.input}` : ''
  return { text: text + after, files: filesIn(output) }
}

type Kept = Event<'tool.result_kept'>['content']

/** The latest, since a server may use an id again once its call has left the prompt. */
function findCall(
  events: Event[],
  toolCallId: string,
): { input: string; result: Event<'tool.completed'> } | undefined {
  for (const { reply, results } of stepsOf(events).reverse()) {
    const call = callsOf(reply).find(({ id }) => id === toolCallId)
    const result = call && results.get(call.index)
    if (result) return { input: asText(call.input), result }
  }
  return undefined
}
