import type { Event, JsonObject, PromptInputs } from '@runlore/contracts'
import type { Log } from '@runlore/log'

/** The text of recalled items, as quoted data for a prompt. Undefined if none is left. */
export type ReadRecalled = (log: Log, recall: Recall) => Promise<string | undefined>

export type Recall = Event<'memory.recalled' | 'knowledge.recalled'> & { data: { input: string } }

export function recallsIn(events: Event[]): Recall[] {
  return events.filter(
    (event): event is Recall =>
      (event.type === 'memory.recalled' || event.type === 'knowledge.recalled') &&
      event.data.input !== undefined,
  )
}

/** By the id of the input that each goes with. */
export async function readRecalls(
  log: Log,
  events: Event[],
  readRecalled: ReadRecalled,
): Promise<Map<string, string>> {
  const recalled = new Map<string, string>()
  for (const recall of recallsIn(events)) {
    addRecalled(recalled, recall.data.input, await readRecalled(log, recall))
  }
  return recalled
}

export function addRecalled(texts: Map<string, string>, input: string, text?: string): void {
  if (text) texts.set(input, texts.has(input) ? `${texts.get(input)}\n${text}` : text)
}

/** The values that these keys were given by these events. */
export async function readStateAt({ sql }: Log, { state = {} }: PromptInputs): Promise<JsonObject> {
  const changes = await sql<Pick<Event<'state.changed'>, 'id' | 'content'>[]>`
    select id, content from runlore.readable_events where id = any (${Object.values(state)}::uuid[])`
  return Object.fromEntries(
    Object.entries(state).flatMap(([key, eventId]) => {
      const value = changes.find(({ id }) => id === eventId)?.content?.delta[key]
      return value === undefined ? [] : [[key, value]]
    }),
  )
}
