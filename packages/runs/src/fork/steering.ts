import type { Event } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { readUpTo } from '../progress.ts'
import { replyOf } from './kept.ts'

/**
 * Copies of the messages that joined the origin after this step, and before its next. A fork that is
 * about to answer sooner than its origin did gets all that are left, since it has yet to hear them.
 */
export function steeringAfter(
  origin: Event[],
  step: number,
  fork: { events: Event[]; answers: boolean } = { events: [], answers: false },
): Draft[] {
  const [reply, next] = [replyOf(origin, step), replyOf(origin, step + 1)]
  const heard = new Set(
    fork.events.flatMap((each) => (each.type === 'run.steered' ? originOf(each, origin) : [])),
  )
  const left = origin
    .filter((event) => event.type === 'run.steered')
    .filter(({ id, seq }) => !heard.has(id) && (!reply || seq > readUpTo(reply)))
  const due = next ? left.filter(({ seq }) => seq <= readUpTo(next)) : left
  return (due.length === 0 && fork.answers ? left : due).flatMap(({ id, data, content }) =>
    content
      ? draft(
          'run.steered',
          { ...data, key: undefined, sources: [id] },
          { ...content, id: undefined },
        )
      : [],
  )
}

/** The id that a fork's steering message has in its origin. One of a kept step is no copy. */
export function originOf({ id, data }: Event<'run.steered'>, origin: Event[]): string {
  return origin.some((event) => event.id === id) ? id : (data.sources?.[0] ?? id)
}
