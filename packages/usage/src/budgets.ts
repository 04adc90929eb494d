import {
  type Budget,
  type BudgetAccount,
  type BudgetDefinition,
  type JsonObject,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  nameSchema,
  toPage,
} from '@runlore/contracts'
import {
  allOf,
  draft,
  type Fragment,
  type Log,
  perLog,
  type Queryable,
  readGeneration,
} from '@runlore/log'
import { covers, type Payer } from './payer.ts'

interface Stored {
  name: string
  version: number
  updatedAt: string
  definition: BudgetDefinition
}

interface Change {
  app: string
  name: string
  by: string
}

function readBudgets({ sql }: Log, app: string, name?: string): Promise<Stored[]> {
  return sql<Stored[]>`
    select d.name, d.version, e.at as updated_at, e.content->'definition' as definition
    from runlore.definitions d join runlore.readable_events e on e.id = d.event_id
    where ${allOf(sql, [
      sql`d.app = ${app} and d.kind = 'budget' and not d.deleted and not e.erased`,
      name && sql`d.name = ${name}`,
    ])}
    order by d.name`
}

const caches = perLog(() => new Map<string, { generation: number; budgets: Stored[] }>())

/** An app's budgets, as of this generation of its definitions or later. It seldom takes a query. */
export async function knownBudgets(log: Log, app: string, generation: number): Promise<Stored[]> {
  if (generation === 0) return []
  let known = caches(log).get(app)
  if (!known || known.generation < generation) {
    known = { generation, budgets: await readBudgets(log, app) }
    caches(log).set(app, known)
  }
  return known.budgets
}

/** The names of the budgets that a call is under. */
export async function budgetsOver(log: Log, payer: Payer): Promise<string[]> {
  const generation = payer.generation ?? (await readGeneration(log, payer.app))
  const budgets = await knownBudgets(log, payer.app, generation)
  return budgets.filter(({ definition }) => covers(definition, payer)).map(({ name }) => name)
}

export async function defineBudget(
  log: Log,
  { app, name, by }: Change,
  budget: BudgetDefinition,
): Promise<Budget> {
  const content = { definition: budget as JsonObject }
  await log.commit({ stream: { app }, events: [draft('budget.defined', { name, by }, content)] })
  return getBudget(log, app, name)
}

export async function deleteBudget(log: Log, { app, name, by }: Change): Promise<void> {
  if ((await readBudgets(log, app, name)).length === 0) throw notFound('budget')
  await log.commit({ stream: { app }, events: [draft('budget.deleted', { name, by }, null)] })
}

export async function getBudget(log: Log, app: string, name: string): Promise<Budget> {
  const [stored] = await readBudgets(log, app, name)
  if (!stored) throw notFound('budget')
  return withSpend(log, app, stored)
}

export async function listBudgets(
  log: Log,
  app: string,
  { limit, cursor }: PageRequest,
): Promise<Page<Budget>> {
  const after = readCursor(cursor, nameSchema) ?? ''
  const page = toPage(
    (await readBudgets(log, app)).filter(({ name }) => name > after),
    limit,
    ({ name }) => name,
  )
  const data: Budget[] = []
  for (const stored of page.data) data.push(await withSpend(log, app, stored))
  return { ...page, data }
}

type Spent = Pick<Budget, 'spentUsd' | 'spentTokens' | 'reservedUsd' | 'reservedTokens'>

async function withSpend(
  { sql }: Log,
  app: string,
  { definition, ...stored }: Stored,
): Promise<Budget> {
  const { name } = stored
  await sql`select runlore.refresh_accounts(${app}, ${name})`
  const [spent] = await sql<Spent[]>`
    select spent_usd::float8, spent_tokens, reserved_usd::float8, reserved_tokens
    from (${fullestAccounts(sql, app, name)} limit 1) fullest`
  return {
    ...stored,
    ...definition,
    spentUsd: 0,
    spentTokens: 0,
    reservedUsd: 0,
    reservedTokens: 0,
    ...spent,
  }
}

/** Those of this period, the one nearest the limit first. */
function fullestAccounts(sql: Queryable, app: string, name: string): Fragment {
  const share = sql`greatest(
    a.spent_usd / nullif((def->>'limitUsd')::numeric, 0),
    a.spent_tokens / nullif((def->>'limitTokens')::numeric, 0))`
  return sql`
    select a.*, ${share} as share
    from runlore.budget_accounts a, runlore.budget(${app}, ${name}) def
    where a.app = ${app} and a.budget = ${name} and a.period_start = runlore.period_start(def)
    order by share desc nulls last, a.spent_tokens desc`
}

/** Who has spent the most of a budget in this period. */
export async function listBudgetAccounts(
  log: Log,
  { app, name }: { app: string; name: string },
  limit: number,
): Promise<BudgetAccount[]> {
  const { sql } = log
  const { per } = await getBudget(log, app, name)
  const owners = {
    app: sql`select '' as subject, null as user_id, null as session_id, null as run_id`,
    // An account has only a hash of its user's id, so the app's users are read to find it.
    user: sql`
      select distinct runlore.user_key(app, user_name)::text as subject, user_name as user_id,
        null as session_id, null as run_id
      from runlore.streams where app = ${app} and user_name <> ''`,
    session: sql`
      select subject, user_name as user_id, session_name as session_id, null as run_id
      from fullest join runlore.streams s on s.id = subject::uuid and not s.erased`,
    run: sql`
      select subject, s.user_name as user_id, s.session_name as session_id, r.id as run_id
      from fullest join runlore.runs r on r.id = subject::uuid
      join runlore.streams s on s.id = r.stream_id and not s.erased`,
  }
  return sql<BudgetAccount[]>`
    with fullest as (${fullestAccounts(sql, app, name)} limit ${limit})
    select user_id, session_id, run_id, spent_usd::float8, spent_tokens
    from fullest left join (${owners[per]}) owners using (subject)
    order by share desc nulls last, spent_tokens desc`
}
