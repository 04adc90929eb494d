import {
  type Budget,
  type BudgetDefinition,
  type JsonObject,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  nameSchema,
  toPage,
} from '@runlore/contracts'
import { allOf, draft, type Log, perLog, readGeneration } from '@runlore/log'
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
  const nearestLimit = sql`greatest(
    a.spent_usd / nullif((def->>'limitUsd')::numeric, 0),
    a.spent_tokens / nullif((def->>'limitTokens')::numeric, 0))`
  const [spent] = await sql<Spent[]>`
    select spent_usd::float8, spent_tokens, reserved_usd::float8, reserved_tokens
    from runlore.budget_accounts a, runlore.budget(${app}, ${name}) def
    where a.app = ${app} and a.budget = ${name} and a.period_start = runlore.period_start(def)
    order by ${nearestLimit} desc nulls last, a.spent_tokens desc limit 1`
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
