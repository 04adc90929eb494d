import type { Event, EventType } from '@runlore/contracts'
import type { ModelRequest, Reply } from '@runlore/testing'
import type { World } from '../support/world.ts'

export const where = { userId: 'ada', sessionId: 's' }
export const SESSION = '/v1/users/ada/sessions/s'

/** Text of about this many bytes, which starts and ends with its label. */
export const filler = (label: string, bytes: number) =>
  `${label} ${'lorem ipsum '.repeat(bytes / 12)}end-of-${label}`

export const isSummary = ({ system }: ModelRequest) => system.startsWith('Summarise the steps')

export const textOf = ({ messages }: ModelRequest) => JSON.stringify(messages)

export const readResult = (input: object): Reply => ({
  toolCalls: [{ name: 'read_result', input }],
})

/** An agent that calls `fetch` for pages 1 to `pages`, and then goes on with `then`. */
export function reader(pages: number, then: (request: ModelRequest) => Reply = () => DONE) {
  return (request: ModelRequest): Reply => {
    if (isSummary(request)) return { text: 'Pages were read.' }
    const last = request.messages.flatMap((message) => message.toolCalls ?? []).at(-1)
    const page = last ? Number(/^page_(\d+)$/.exec(last.id)?.[1] ?? pages) + 1 : 1
    if (page > pages) return then(request)
    return { toolCalls: [{ name: 'fetch', id: `page_${page}`, input: { page } }] }
  }
}

export const DONE = { text: 'Done.' }

export const fetchTool = (bytes: number) => ({
  inputSchema: { type: 'object' },
  idempotent: true,
  execute: ({ page }: { page: number }) => filler(`page${page}`, bytes),
})

export async function eventsOf<T extends EventType>(
  world: Pick<World, 'get'>,
  run: { id: string },
  type: T,
): Promise<Event<T>[]> {
  const events: Event[] = []
  for (let cursor: string | null = ''; cursor !== null;) {
    const query: string = cursor && `&cursor=${cursor}`
    const page = await world.get(`/v1/runs/${run.id}/events?limit=1000${query}`)
    events.push(...page.data)
    cursor = page.nextCursor
  }
  return events.filter((event) => event.type === type) as Event<T>[]
}

export const promptAt = (world: Pick<World, 'get'>, run: { id: string }, step?: number) =>
  world.get(`/v1/runs/${run.id}/prompt${step ? `?step=${step}` : ''}`)

/** Every stored text. */
export async function storedText({ sql }: Pick<World, 'sql'>): Promise<string> {
  const rows = await sql`
    select content::text as text from runlore.contents
    union all select definition::text from runlore.agent_definitions
    union all select data::text from runlore.events`
  return rows.map((row) => row['text']).join('\n')
}
