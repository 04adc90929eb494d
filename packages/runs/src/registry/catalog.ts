import { agentSchema, type Event, type JsonObject, type ToolDefinition } from '@runlore/contracts'
import { type Log, readGeneration } from '@runlore/log'
import { type Operation, registeredTools, type Tool, type ToolReach } from '@runlore/tools'
import { type PinnedAgent, prepareAgent, storeDefinition } from '../agents.ts'

/** An app's agents and tools that were defined over HTTP. */
export interface Catalog {
  agents: Map<string, PinnedAgent>
  /** No worker will ever have these, so a run must not wait for one that does. */
  deleted: Set<string>
  /** By a definition's name, all of its operations; by an operation's name, that one. */
  tools: Map<string, Tool[]>
}

export type ReadCatalog = (app: string) => Promise<Catalog>

export interface CatalogOptions {
  log: Log
  reach: ToolReach
  scope: string
  defaultModels: string[]
}

export interface StoredDefinition<Type extends 'agent.defined' | 'tool.defined'> {
  name: string
  version: number
  updatedAt: string
  content: NonNullable<Event<Type>['content']>
}

/**
 * Asks the database each time whether anything has changed, rather than waiting to be told: a
 * change must bind the very next run, on every worker.
 */
export function createCatalog(options: CatalogOptions): ReadCatalog {
  const cached = new Map<string, { generation: number; catalog: Promise<Catalog> }>()
  return async (app) => {
    const generation = await readGeneration(options.log, app)
    const known = cached.get(app)
    if (known && known.generation >= generation) return known.catalog
    const catalog = load(app, options)
    cached.set(app, { generation, catalog })
    catalog.catch(() => cached.delete(app))
    return catalog
  }
}

export function readDefinitions<Kind extends 'agent' | 'tool'>(
  { sql }: Log,
  app: string,
  kind: Kind,
  name?: string,
): Promise<StoredDefinition<`${Kind}.defined`>[]> {
  return sql<StoredDefinition<`${Kind}.defined`>[]>`
    select d.name, d.version, e.at as updated_at, e.content
    from runlore.definitions d join runlore.readable_events e on e.id = d.event_id
    where d.app = ${app} and d.kind = ${kind as string} and not d.deleted
      and ${name === undefined ? sql`true` : sql`d.name = ${name}`}
    order by d.name`
}

async function load(
  app: string,
  { log, reach, scope, defaultModels }: CatalogOptions,
): Promise<Catalog> {
  const deleted = await log.sql<{ name: string }[]>`
    select name from runlore.definitions where app = ${app} and kind = 'agent' and deleted`
  const catalog: Catalog = {
    agents: new Map(),
    deleted: new Set(deleted.map(({ name }) => name)),
    tools: new Map(),
  }

  for (const { name, content } of await readDefinitions(log, app, 'agent')) {
    const { definition, configTools } = content
    const agent = await prepareAgent(name, agentSchema.parse(definition), {
      scope,
      defaultModels,
      configTools,
    })
    await storeDefinition(log, scope, agent)
    catalog.agents.set(name, agent)
  }
  for (const { name, content } of await readDefinitions(log, app, 'tool')) {
    const tools = registeredTools(
      name,
      content.definition as ToolDefinition,
      operationsIn(content),
      reach,
    )
    for (const tool of tools)
      if (!catalog.tools.has(tool.name)) catalog.tools.set(tool.name, [tool])
    catalog.tools.set(name, tools)
  }
  return catalog
}

export function operationsIn(content: { operations: JsonObject[] }): Operation[] {
  return content.operations as unknown as Operation[]
}
