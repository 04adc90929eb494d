import type { Sql } from '@runlore/log'
import { type OwnedSpans, ownerOf, readRunEvents } from './read-spans.ts'
import { walkOn } from './run-spans.ts'
import type { Walk } from './walk.ts'

/** Of about 2 kB each. A run that has had to make room is read from its start again. */
const MAX_FOLLOWED = 10_000

/** Takes, by run, the ids of some events. Gives the spans that those events have ended. */
export type FollowRuns = (noted: [string, string[]][]) => Promise<OwnedSpans[]>

/**
 * Reads each event of a run once, however often it is asked about the run: it keeps its place, and
 * the spans that are open there. Calls must not overlap.
 */
export function followRuns(sql: Sql, maxFollowed = MAX_FOLLOWED): FollowRuns {
  const followed = new Map<string, { walk: Walk; seq: number }>()

  function makeRoom(): void {
    // A map is in the order of insertion, so its first run has been quiet for longest.
    for (const quiet of followed.keys()) {
      if (followed.size <= maxFollowed) break
      followed.delete(quiet)
    }
  }

  return async (noted) => {
    const ours = new Set<string | undefined>(noted.flatMap(([, ids]) => ids))
    const rows = await readRunEvents(
      sql,
      noted.map(([id, eventIds]) => ({ id, eventIds, afterSeq: followed.get(id)?.seq })),
    )
    const ended = rows.flatMap((row) => {
      const walk = walkOn(followed.get(row.id)?.walk, row.events ?? [])
      if (!walk || !row.events) return []
      const spans = walk.spans.filter(({ endedBy }) => ours.has(endedBy))
      walk.spans = walk.spans.filter(({ endedBy }) => !endedBy)
      followed.delete(row.id)
      if (!walk.agent.endedBy && !isAsleep(walk))
        followed.set(row.id, { walk, seq: row.throughSeq })
      return { owner: ownerOf(row, row.id, walk.accepted.data, row.rootAgent), spans }
    })
    makeRoom()
    return ended
  }
}

/** A workflow may wait for days, and must cost no memory meanwhile. */
function isAsleep({ wait }: Walk): boolean {
  const what = wait?.attributes['runlore.waiting_for']
  return what === 'timer' || what === 'signal'
}
