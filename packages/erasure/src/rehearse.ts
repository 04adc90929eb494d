import type { Erasure } from '@runlore/contracts'
import type { Log, Queryable } from '@runlore/log'
import { userStream } from '@runlore/memory'

type FactChanges = NonNullable<Erasure['facts']>

interface Held {
  key: string
  value: string
  status: string
}

interface Rehearsal {
  app: string
  userId: string
  /** As runlore.erase takes it. */
  target: string
  /** The keys of the statements that it erases. */
  keys: string[]
}

/**
 * Which values hold again follows from folding all that is left, so this makes the erasure, looks at
 * the facts and rolls back.
 */
export function rehearse(log: Log, { app, userId, target, keys }: Rehearsal): Promise<FactChanges> {
  const read = (sql: Queryable): Promise<Held[]> => sql<Held[]>`
    select f.key, e.content->>'value' as value, f.status
    from runlore.facts f join runlore.readable_events e on e.id = f.id and not e.erased
    where f.stream_id = ${userStream(sql, { app, userId })} and f.key = any (${keys}::text[])
    order by f.key, f.valid_from`
  const active = (facts: Held[]): Held[] => facts.filter(({ status }) => status === 'active')

  return log.patient.sql.begin(async (sql) => {
    await sql`savepoint rehearsal`
    const before = await read(sql)
    await sql`select runlore.erase(${app}, ${userId}, ${target}::text::jsonb, 'rehearsal')`
    const after = await read(sql)
    await sql`rollback to savepoint rehearsal`
    return { erased: without(before, after), restored: without(active(after), active(before)) }
  })
}

/** By value, because a fact whose first statement is erased stays under another id. */
function without(facts: Held[], others: Held[]): FactChanges['erased'] {
  const nameOf = ({ key, value }: Held): string => `${key} ${value.toLowerCase()}`
  const known = new Set(others.map(nameOf))
  return facts.filter((fact) => !known.has(nameOf(fact))).map(({ key, value }) => ({ key, value }))
}
