import { estimateTokens } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { activeFacts } from '../facts/read.ts'
import type { MemoryServices } from '../services.ts'
import type { ItemRef } from './items.ts'
import { blockOf, factLine, type Given, type Line, readLines } from './lines.ts'
import type { Match } from './match.ts'
import { queriesOf } from './queries.ts'
import { findMatches } from './search.ts'

/** Any other note must match the input. */
const MAX_FACTS = { facts: 200, notes: 10 }
const MAX_MATCHES = 8
/** A match this much weaker than the best is noise, and is not worth its tokens. */
const WEAKEST_MATCH = 0.3
/** Matches may take this much of the budget, which leaves room for facts that share no word. */
const MATCHES_SHARE = 0.65
const EARLIER_EPISODES = 10

export interface RunRecall extends UserAddress {
  /** The session's stream. */
  streamId: string
  query: string
  /** The session's turns from this one on are in the prompt already. */
  shownFromTurn: number
  /** The items that an earlier input of the run was given. */
  given: string[]
  /** The ids of the run's inputs. */
  inputs: string[]
}

/**
 * What a run is told about its user, within the budget: core facts, what matches its input, then
 * the other facts by weight. Episodes that stand in for old turns have a budget of their own.
 */
export async function recallForRun(
  services: MemoryServices,
  { app, userId, streamId, query, shownFromTurn, given, inputs }: RunRecall,
): Promise<{ items: (ItemRef & Given)[]; text: string } | undefined> {
  const { log, recallTokens } = services
  if (recallTokens === 0) return undefined
  const user = { app, userId }
  const shown = { sessionId: streamId, fromTurn: shownFromTurn }
  // First, because a search also retires what was made from a message that has just been edited.
  const strong: Match[] = []
  for (const each of queriesOf(query)) {
    const { matches } = await findMatches(services, user, {
      query: each,
      limit: MAX_MATCHES,
      shown,
      asking: inputs,
    })
    strong.push(...matches.filter(({ score }) => score >= WEAKEST_MATCH * (matches[0]?.score ?? 0)))
  }
  const earlier = shownFromTurn > 0 ? await episodesBefore(log, streamId, shownFromTurn) : []
  const [facts, found] = await Promise.all([
    activeFacts(services, user, MAX_FACTS),
    readLines(
      log,
      [...strong, ...earlier].map(({ id, outdatedBy }) => ({
        id,
        outdated: outdatedBy ? true : undefined,
      })),
    ),
  ])
  const linesOf = (refs: ItemRef[]): Line[] =>
    refs.flatMap(({ id }) => found.find((line) => line.id === id) ?? [])

  const chosen = new Map<string, Line>()
  function take(lines: Line[], budget: number): number {
    let spent = 0
    for (const line of lines) {
      const cost = estimateTokens(line.text)
      if (chosen.has(line.id) || spent + cost > budget) continue
      chosen.set(line.id, line)
      spent += cost
    }
    return spent
  }
  const awake = facts.filter(({ dormant }) => !dormant)
  take(linesOf(earlier), recallTokens)
  let left =
    recallTokens -
    take(awake.filter(({ importance }) => importance === 'core').map(factLine), recallTokens)
  left -= take(linesOf(strong), left * MATCHES_SHARE)
  take(awake.map(factLine), left)

  const lines = Array.from(chosen.values()).filter(({ id }) => !given.includes(id))
  const text = blockOf(lines)
  return text
    ? { items: lines.map(({ kind, id, outdated }) => ({ kind, id, outdated })), text }
    : undefined
}

type Earlier = ItemRef & { outdatedBy: string | null }

function episodesBefore({ sql }: Log, sessionId: string, turn: number): Promise<Earlier[]> {
  return sql<Earlier[]>`
    select 'episode' as kind, p.id,
      (select fact_id from runlore.outdated_items(p.stream_id, array[p.id], null)) as outdated_by
    from runlore.episodes p
    where p.session_id = ${sessionId} and p.first_turn < ${turn}
      and not exists (select from runlore.tombstones where target = p.id)
    order by p.first_turn desc limit ${EARLIER_EPISODES}`
}
