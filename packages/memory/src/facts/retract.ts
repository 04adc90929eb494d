import { type Fact, type Importance, notFound, Problem } from '@runlore/contracts'
import { draft, keyReused, type Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { userStream } from '../user.ts'
import { getFact } from './read.ts'
import { AFTER_ANY_SEQ } from './write.ts'

interface Target {
  streamId: string
  key: string
  holds: 'one' | 'many'
  importance: Importance
  status: Fact['status']
  supersededBy: string | null
  ends: string[]
  now: string
}

/**
 * Ends a fact now, and keeps its history. The retraction names statements and does not repeat their
 * value, which would outlive the erasure of the messages that it came from.
 */
export async function retractFact(
  log: Log,
  user: UserAddress,
  id: string,
  idempotencyKey?: string,
): Promise<Fact> {
  const { streamId, key, holds, importance, status, ends, now } = await findTarget(log, user, id)
  const retraction = draft(
    'memory.stated',
    {
      op: 'retract',
      key,
      holds,
      importance,
      saidAt: now,
      order: [AFTER_ANY_SEQ, 0],
      sources: [],
      ends,
    },
    { value: '', normalized: '' },
  )
  const result = await log.commit({
    stream: { id: streamId },
    events: status === 'active' ? [retraction] : [],
    idempotency:
      idempotencyKey === undefined
        ? undefined
        : { app: user.app, key: idempotencyKey, request: [user, { retract: id }] },
  })
  if (result.status === 'committed') return getFact(log, user, id)
  throw result.reason === 'key_reused' ? keyReused() : notFound('memory')
}

async function findTarget({ sql }: Log, user: UserAddress, id: string): Promise<Target> {
  const [fact] = await sql<Target[]>`
    select f.stream_id, f.key, f.holds, f.importance, f.status, f.superseded_by, runlore.now(),
      (
        select json_agg(e.id order by e.seq)
        from runlore.statements s join runlore.events e on e.id = s.event_id
        where s.stream_id = f.stream_id and s.key = f.key and (
          s.fact_id = f.id
          -- A value that it superseded, and that is dated in the future, must not come back.
          or f.holds = 'one' and (e.data->>'saidAt')::timestamptz > runlore.now()
        )
      ) as ends
    from runlore.facts f
    where f.stream_id = ${userStream(sql, user)}
      and f.id = (select fact_id from runlore.statements where event_id = ${id})`
  if (!fact) {
    throw new Problem(
      'not_found',
      'This user has no such fact. A message or an episode cannot be retracted, only erased.',
    )
  }
  if (fact.status === 'superseded') {
    throw new Problem('conflict', `This fact has already been superseded, by ${fact.supersededBy}.`)
  }
  if (fact.status === 'invalidated') throw new Problem('conflict', 'This fact has been erased.')
  return fact
}
