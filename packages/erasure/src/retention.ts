import type { Retention } from '@runlore/contracts'
import { allOf, draft, type Log, timeAgo } from '@runlore/log'

const DAY_MS = 86_400_000
/** How many streams one statement looks at. */
const PAGE = 500
const ACCOUNTS_BATCH = 2000

export interface RetentionRequest {
  /** All apps if not given. */
  app?: string | undefined
  by: string
  /** Counts only the runs and the sessions. */
  dryRun?: boolean | undefined
  /** Called before each batch. What it throws ends the pass, and the next takes up from there. */
  beforeBatch?: () => Promise<void>
}

export interface Expired {
  runs: number
  sessions: number
  events: number
}

interface StreamRow {
  id: string
  app: string
  /** Null if the stream stays. */
  kind: 'run' | 'session' | 'leftover' | null
  userName: string | null
}

export function isAnySet({ runsDays, idleSessionsDays, outboxDays }: Retention): boolean {
  return [runsDays, idleSessionsDays, outboxDays].some((days) => days !== undefined)
}

/** Erases the runs and sessions that are older than the policy allows, and deletes their events. */
export async function applyRetention(
  log: Log,
  retention: Retention,
  request: RetentionRequest,
): Promise<Expired> {
  const policy = JSON.stringify({
    runsBefore: await daysAgo(log, retention.runsDays),
    sessionsBefore: await daysAgo(log, retention.idleSessionsDays),
    keepMemories: retention.keepMemories,
  })
  const total = nothingYet()
  const byApp = new Map<string, Expired>()
  try {
    // Forks come last, since they expire with their origins.
    for (const forks of [false, true]) {
      for await (const { app, ...counts } of expireAll(log, policy, request, forks)) {
        byApp.set(app, add(byApp.get(app) ?? nothingYet(), counts))
        add(total, counts)
      }
    }
  } finally {
    // Also of a pass that was cut off.
    for (const [app, counts] of request.dryRun ? [] : byApp) {
      if (counts.runs + counts.sessions + counts.events === 0) continue
      const audit = draft('retention.applied', { ...counts, by: request.by }, null)
      await log.commit({ stream: { app }, events: [audit] })
    }
  }
  if (!request.dryRun) await pruneAccounts(log, request.app)
  return total
}

async function* expireAll(
  { sql }: Log,
  policy: string,
  { app: onlyApp, dryRun, beforeBatch }: RetentionRequest,
  forks: boolean,
): AsyncGenerator<Expired & { app: string }> {
  for (let after: string | undefined; ;) {
    await beforeBatch?.()
    const page = await sql<StreamRow[]>`
      select s.id, s.app, expiry.kind, expiry.user_name
      from runlore.streams s left join runlore.expiry_of(s, ${policy}::text::jsonb) expiry on true
      where ${allOf(sql, [
        onlyApp ? sql`s.app = ${onlyApp}` : sql`runlore.scope_of(s.app) = ''`,
        forks ? sql`s.fork_scope is not null` : sql`s.fork_scope is null`,
        after && sql`s.id > ${after}`,
      ])}
      order by s.id limit ${PAGE}`
    if (page.length === 0) return
    after = page.at(-1)?.id

    const expired = page.filter(({ kind }) => kind !== null)
    const owners = Map.groupBy(expired, ({ app, userName }) => JSON.stringify([app, userName]))
    for (const streams of owners.values()) {
      const [{ app, userName }] = streams as [StreamRow]
      if (dryRun) {
        const count = (kind: string): number => streams.filter((each) => each.kind === kind).length
        yield { app, runs: count('run'), sessions: count('session'), events: 0 }
        continue
      }
      const ids = streams.map(({ id }) => id)
      for (let isDone = false; !isDone;) {
        await beforeBatch?.()
        const [{ step }] = await sql<[{ step: Expired & { done: boolean } }]>`
          select runlore.expire(${app}, ${userName}, ${ids}::uuid[], ${policy}::text::jsonb) as step`
        isDone = step.done
        yield { app, ...step }
      }
    }
  }
}

async function pruneAccounts({ sql }: Log, onlyApp: string | undefined): Promise<void> {
  const apps = await sql<{ app: string }[]>`
    select distinct app from runlore.definitions
    where ${allOf(sql, [sql`kind = 'budget'`, onlyApp && sql`app = ${onlyApp}`])}`
  for (const { app } of apps) {
    for (let deleted = ACCOUNTS_BATCH; deleted === ACCOUNTS_BATCH;) {
      const [row] = await sql<[{ deleted: number }]>`
        select runlore.prune_accounts(${app}, ${ACCOUNTS_BATCH}) as deleted`
      deleted = row.deleted
    }
  }
}

export function daysAgo(log: Log, days: number | undefined): Promise<string> | undefined {
  return days === undefined ? undefined : timeAgo(log, days * DAY_MS)
}

const nothingYet = (): Expired => ({ runs: 0, sessions: 0, events: 0 })

function add(sum: Expired, { runs, sessions, events }: Expired): Expired {
  return Object.assign(sum, {
    runs: sum.runs + runs,
    sessions: sum.sessions + sessions,
    events: sum.events + events,
  })
}
