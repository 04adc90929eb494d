/** Of one message of the history. */
export interface Size {
  id: string
  turn: number
  role: string
  tokens: number
}

/** Bounds the read itself, so that a turn costs the same however long the session is. */
export const MAX_MESSAGES = 200

/** How much of the history's room these messages take: 1 is all of it. */
export function shareOf(messages: Size[], budget: number): number {
  const tokens = messages.reduce((sum, message) => sum + message.tokens, 0)
  return Math.max(tokens / budget, messages.length / MAX_MESSAGES)
}

/**
 * What the history shows of one turn. A long run keeps what the user said, its answer, and as many
 * of its newest steps as fit its share, so that it leaves room for the turns around it. This does
 * not depend on those turns, or the prompt's start would change with each new one.
 */
export function abridge(turn: Size[], budget: number, isLatest: boolean): Size[] {
  const mostIfWhole = isLatest ? 1 : 1 / 2
  if (shareOf(turn, budget) <= mostIfWhole) return turn

  const steps: Size[][] = []
  for (const message of turn) {
    if (message.role === 'tool' && steps.length > 0) steps.at(-1)?.push(message)
    else if (message.role === 'assistant') steps.push([message])
  }
  const inSteps = new Set(steps.flat())
  const answer = steps.at(-1)?.length === 1 ? (steps.pop() ?? []) : []
  const kept = [...turn.filter((message) => !inSteps.has(message)), ...answer]
  for (const step of steps.reverse()) {
    if (shareOf([...kept, ...step], budget) > mostIfWhole / 2) break
    kept.push(...step)
  }
  return kept
}
