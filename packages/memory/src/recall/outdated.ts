import { type Log, sharedQuery } from '@runlore/log'
import type { Corpus } from './corpus.ts'
import type { ItemRef } from './items.ts'
import { type Match, NO_CHANNELS } from './match.ts'

/** By how much a fact leads the best of the hits that it outdates. */
const LEAD = 1.01

interface Outdated {
  id: string
  factId: string
  /** False if the fact was retracted, and nothing has taken its place. */
  holds: boolean
}

const readOutdated = sharedQuery<
  { stream: string; ids: string[]; at: string | undefined },
  Outdated
>(
  'stream uuid, ids uuid[], at timestamptz',
  (sql) => sql`select * from runlore.outdated_items(wanted.stream, wanted.ids, wanted.at)`,
)

export async function findOutdated(
  log: Log,
  { streamId: stream, hasEndedFacts }: Corpus,
  items: ItemRef[],
  asOf?: string,
): Promise<Map<string, Outdated>> {
  const ids = items.flatMap(({ kind, id }) => (kind === 'fact' ? [] : id))
  if (ids.length === 0 || !hasEndedFacts) return new Map()
  const rows = await readOutdated(log, { stream, ids, at: asOf })
  return new Map(rows.map((row) => [row.id, row]))
}

/**
 * Marks the outdated matches, and puts the fact that now holds before each. The fact is lifted and the
 * match is not lowered, because that may be wanted for something else that it says.
 */
export function withCorrections(
  matches: Match[],
  outdated: Map<string, Outdated>,
  lifts: boolean,
): Match[] {
  const byId = new Map(matches.map((match) => [match.id, match]))
  for (const match of matches) {
    const found = outdated.get(match.id)
    if (!found) continue
    const { factId: id } = found
    byId.set(match.id, { ...match, outdatedBy: id })
    const { score = 0, channels = NO_CHANNELS } = byId.get(id) ?? {}
    const gain = LEAD * match.score - score
    if (!found.holds || !lifts || gain <= 0) continue
    const lifted = { ...channels, context: channels.context + gain }
    byId.set(id, { kind: 'fact', id, score: score + gain, channels: lifted })
  }
  const marked = Array.from(byId.values())
  return lifts ? marked.sort((a, b) => b.score - a.score) : marked
}
