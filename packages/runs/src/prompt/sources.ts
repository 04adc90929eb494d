import type { Event, JsonObject, PromptInputs } from '@runlore/contracts'
import type { Log } from '@runlore/log'

/** The text of recalled items, as quoted data for a prompt. Undefined if none is left. */
export type ReadRecalled = (log: Log, items: { id: string }[]) => Promise<string | undefined>

export type Recall = Event<'memory.recalled'> & { data: { input: string } }

export function recallsIn(events: Event[]): Recall[] {
  return events.filter(
    (event): event is Recall => event.type === 'memory.recalled' && event.data.input !== undefined,
  )
}

/** By the id of the input that each goes with. */
export async function readRecalls(
  log: Log,
  events: Event[],
  readRecalled: ReadRecalled,
): Promise<Map<string, string>> {
  const recalled = new Map<string, string>()
  for (const { data } of recallsIn(events)) {
    const text = await readRecalled(log, data.items)
    if (text) recalled.set(data.input, text)
  }
  return recalled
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
