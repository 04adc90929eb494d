import { isBuiltInHandler, notFound, Problem, SCORE_HANDLER } from '@runlore/contracts'
import { draft, type Log } from '@runlore/log'
import { listWorkers } from './workers.ts'

/** Gives up on a handler's rows that are waiting or dead. Returns how many there were. */
export async function discardOpenRows({ sql }: Log, app: string, handler: string): Promise<number> {
  const { count } = await sql`
    update runlore.outbox set status = 'discarded', finished_at = runlore.now()
    where status not in ('done', 'discarded') and status in ('pending', 'parked', 'dead')
      and app = ${app} and handler = ${handler}`
  return count
}

/** For a handler that no config has any more: it gets no more rows, and loses its open ones. */
export async function unsubscribe(
  log: Log,
  handler: string,
  { by, dryRun }: { by: string; dryRun?: boolean | undefined },
): Promise<{ matched: number }> {
  const { sql } = log
  await refuseIfInUse(log, handler)
  const [subscribed] = await sql`
    select from runlore.subscriptions where scope = '' and handler = ${handler}`
  const openRows = (): Promise<{ app: string; matched: number }[]> => sql`
    select app, count(*) as matched from runlore.outbox
    where status not in ('done', 'discarded') and status <> 'running'
      and handler = ${handler} and runlore.scope_of(app) = ''
    group by app`
  const before = await openRows()
  if (!subscribed && before.length === 0) throw notFound('handler')
  if (dryRun) return { matched: before.reduce((sum, { matched }) => sum + matched, 0) }

  for (const { app, matched } of before.length > 0 ? before : [{ app: 'default', matched: 0 }]) {
    const audit = draft('outbox.unsubscribed', { filter: { handler }, matched, by }, null)
    await log.commit({ stream: { app }, events: [audit] })
  }
  await sql`delete from runlore.subscriptions where scope = '' and handler = ${handler}`
  let matched = 0
  for (const { app } of await openRows()) matched += await discardOpenRows(log, app, handler)
  // No worker will ever take these. If a row has just slipped in, the sweep gives it a new job.
  await sql`select runlore.drop_jobs(${handler})`
  return { matched }
}

async function refuseIfInUse(log: Log, handler: string): Promise<void> {
  if (isBuiltInHandler(handler) && handler !== SCORE_HANDLER) {
    throw new Problem(
      'conflict',
      `"${handler}" is built in. To end a webhook, use DELETE /v1/webhooks/{name}.`,
    )
  }
  const workers = await listWorkers(log)
  const serving = workers.find(({ alive, handlers }) => alive && handlers.includes(handler))
  if (serving) {
    throw new Problem(
      'conflict',
      `A worker on ${serving.hostname} still has "${handler}". Deploy a config without it first.`,
    )
  }
}
