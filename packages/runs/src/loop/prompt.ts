import { textOf } from '@runlore/contracts'
import { draft } from '@runlore/log'
import type { StoredMessage } from '@runlore/models'
import { type History, readHistory } from '@runlore/sessions'
import { renderInstructions, usesState } from './instructions.ts'
import { MAX_OVERFLOWS } from './next-action.ts'
import { readRunState, type StepContext } from './step.ts'
import { historyMessages, runMessages } from './transcript.ts'

/** What stays the same from step to step. */
interface Background {
  overflows: number
  history: StoredMessage[]
  memory: string | undefined
}

/**
 * Instructions, history, then this run. Recalled items change with every input, so they go with the
 * input, after everything that the provider may have cached.
 */
export function createPromptBuilder(context: StepContext): () => Promise<StoredMessage[]> {
  const { run, services } = context
  let background: Background | undefined

  return async () => {
    const { overflows } = run.progress
    if (background?.overflows !== overflows) background = await readBackground(context)
    const resultChars =
      overflows < 2 ? Infinity : services.limits.toolResultChars / 4 ** (overflows - 1)
    const [input, ...steps] = runMessages(run.events, Math.floor(resultChars))
    if (input?.role === 'user' && background.memory) {
      input.content.unshift({ type: 'text', text: background.memory })
    }
    const system: StoredMessage = { role: 'system', content: await instructions(context) }
    return [system, ...background.history, ...(input ? [input] : []), ...steps]
  }
}

async function instructions(context: StepContext): Promise<string> {
  const template = context.agent.instructions ?? ''
  const { accepted, started } = context.run.progress
  return renderInstructions(template, {
    context: accepted.content?.context ?? {},
    state: usesState(template) ? await readRunState(context) : {},
    today: (started ?? accepted).at.slice(0, 10),
  })
}

async function readBackground({ run, agent, services, signal }: StepContext): Promise<Background> {
  const { delivery } = run
  const { overflows, turn = 0, accepted } = run.progress
  const { app, userId } = accepted
  // A child knows only what its parent tells it.
  if (userId === null || accepted.data.ancestors)
    return { overflows, history: [], memory: undefined }

  // Each time the model finds the prompt too long, history gets a quarter of the room, and then none.
  const tokens = overflows < MAX_OVERFLOWS ? Math.floor(agent.contextTokens / 4 ** overflows) : 0
  const { streamId } = delivery
  const opensSession = turn === 2
  const { turns, cutAt = 0 }: History = opensSession
    ? { turns: [] }
    : await delivery.read(() => readHistory(services.log, { streamId, beforeTurn: turn, tokens }))

  const query = textOf(accepted.content?.input)
  const request = { app, userId, streamId, query, shownFromTurn: cutAt, signal }
  const recalled = agent.memory ? await delivery.read(() => services.recall(request)) : undefined
  if (recalled) {
    await run.commit(() => ({
      drafts: [draft('memory.recalled', { items: recalled.items }, null)],
    }))
  }
  return { overflows, history: historyMessages(turns, tokens), memory: recalled?.text }
}
