import type { Log, Sql } from '@runlore/log'
import type { Handler } from './handler.ts'

export type Subscription = Pick<Handler, 'name' | 'on' | 'scheduled' | 'lastOfCommit' | 'unless'>

export function taskOf(handler: string, scope: string): string {
  return scope === '' ? handler : `${handler}@${scope}`
}

/**
 * Makes these the event types of each handler. A handler that is not mentioned, or has no type
 * here, keeps its own, since it may have them from another process of the fleet.
 */
export async function subscribe(sql: Sql, scope: string, handlers: Subscription[]): Promise<void> {
  const names = handlers.flatMap(({ name, on }) => (on.length > 0 ? name : []))
  const rows = handlers.flatMap(
    ({ name, on, scheduled = false, lastOfCommit = false, unless = null }) =>
      Array.from(new Set(on), (type) => ({
        scope,
        event_type: type,
        handler: name,
        scheduled,
        last_of_commit: lastOfCommit,
        unless,
      })),
  )
  const tasks = handlers.map(({ name }) => taskOf(name.split(':')[0] ?? name, scope))
  await sql.begin(async (transaction) => {
    await transaction`lock table runlore.subscriptions in share row exclusive mode`
    await transaction`
      delete from runlore.subscriptions where scope = ${scope} and handler = any (${names}::text[])`
    if (rows.length > 0) await transaction`insert into runlore.subscriptions ${transaction(rows)}`
    await transaction`select runlore.add_tasks(${tasks}::text[])`
  })
}

/** Of all apps but scratch ones. */
export async function listSubscribedHandlers({ sql }: Log): Promise<string[]> {
  const rows = await sql<{ handler: string }[]>`
    select distinct handler from runlore.subscriptions
    where runlore.scope_of(scope) = '' order by handler`
  return rows.map(({ handler }) => handler)
}
