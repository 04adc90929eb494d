import { isDeepStrictEqual } from 'node:util'
import type { AgentDefinition, Event, Fork } from '@runlore/contracts'
import type { Recall } from '../prompt/sources.ts'
import type { InputEvent } from '../prompt/turn.ts'
import type { Origin } from './origin.ts'
import { originOf } from './steering.ts'

/** What the origin was given for this input, of this kind. */
export function recallOf<Type extends Recall['type']>(
  { events }: Origin,
  input: InputEvent,
  type: Type,
): Event<Type> | undefined {
  const id = input.type === 'run.steered' ? originOf(input, events) : events[0]?.id
  const firstReply = events.find((event) => event.type === 'model.completed')?.seq ?? Infinity
  return events.find(
    (event) =>
      (event.type === 'memory.recalled' || event.type === 'knowledge.recalled') &&
      event.type === type &&
      // A run whose prompts were not recorded does not name the input.
      (event.data.input ?? (event.seq < firstReply ? events[0]?.id : undefined)) === id,
  ) as Event<Type> | undefined
}

/** A fork searches its spaces anew only if what it would search for, or where, has changed. */
export function knowsTheSame(fork: Fork, agent: AgentDefinition, { agent: was }: Origin): boolean {
  return (
    !fork.otherInput &&
    isDeepStrictEqual(was?.spaces, agent.spaces) &&
    was?.knowledgeTokens === agent.knowledgeTokens
  )
}
