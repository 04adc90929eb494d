import { type Episode, type Fact, type Item, type ItemKind, textOf } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { readMessages, toMessage, type UserAddress } from '@runlore/sessions'
import { selectEpisodes } from '../episodes/read.ts'
import { selectFacts } from '../facts/read.ts'
import { userStream } from '../user.ts'

export interface ItemRef {
  kind: ItemKind
  id: string
}

/** The text of items, by internal id. Those that have been erased are missing. */
export async function readItems(
  log: Log,
  user: UserAddress,
  refs: ItemRef[],
): Promise<Map<string, Item>> {
  const { sql } = log
  const idsOf = (kind: ItemKind): string[] =>
    refs.filter((ref) => ref.kind === kind).map(({ id }) => id)
  const [factIds, messageIds, episodeIds] = [idsOf('fact'), idsOf('message'), idsOf('episode')]
  const [facts, messages, episodes] = await Promise.all([
    factIds.length > 0
      ? sql<Fact[]>`${selectFacts(sql, user)} and f.id = any (${factIds}::uuid[])`
      : [],
    messageIds.length > 0 ? readMessages(log, messageIds) : [],
    episodeIds.length > 0
      ? sql<Episode[]>`${selectEpisodes(sql, user)} and p.id = any (${episodeIds}::uuid[])`
      : [],
  ])

  const items: Item[] = [
    ...facts.flatMap(({ id, key, value, validFrom: at, sources }): Item[] =>
      value === null
        ? []
        : [
            {
              kind: 'fact',
              id,
              memoryId: id,
              content: `${key}: ${value}`,
              key,
              value,
              at,
              sources,
            },
          ],
    ),
    ...messages.map((row): Item => {
      const { id, content, role, author, createdAt: at } = toMessage(row)
      const sources = [{ sessionId: row.sessionId, messageId: id, quote: null }]
      return {
        kind: 'message',
        id,
        memoryId: row.id,
        content: textOf(content),
        at,
        role,
        author: author ?? undefined,
        sources,
      }
    }),
    ...episodes.map(({ id, title, summary, endedAt: at, sources }): Item => ({
      kind: 'episode',
      id,
      memoryId: id,
      content: `${title}\n${summary}`,
      at,
      sources,
    })),
  ]
  return new Map(items.map((item) => [item.memoryId, item]))
}

/** Items of any kind by their memoryId, in the order asked for. */
export async function lookUpItems(log: Log, user: UserAddress, ids: string[]): Promise<Item[]> {
  const { sql } = log
  const refs = await sql<ItemRef[]>`
    select kind, memory_id as id from runlore.recallable_items
    where event_id = any (${ids}::uuid[]) and stream_id = ${userStream(sql, user)}
    order by array_position(${ids}::uuid[], event_id)`
  const items = await readItems(log, user, refs)
  return refs.flatMap(({ id }) => items.get(id) ?? [])
}
