import {
  type AgentDefinition,
  type AgentListing,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  type ToolListing,
  type ToolStats,
  toPage,
  workflowSchema,
} from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { Tool, ToolReach } from '@runlore/tools'
import { z } from 'zod'
import type { PinnedAgent } from '../agents.ts'
import { operationsIn, readDefinitions } from './catalog.ts'

/** What the registry's routes work with. */
export interface Registry {
  log: Log
  reach: ToolReach
  /** This process's own config. */
  agents: Map<string, PinnedAgent>
  tools: Map<string, Tool>
}

const FROM_CONFIG = { source: 'config' as const, version: null, updatedAt: null }

async function allAgents(registry: Registry, app: string, name?: string): Promise<AgentListing[]> {
  const { log } = registry
  const { sql } = log
  const [configured, defined, pauses] = await Promise.all([
    sql<{ definition: AgentDefinition }[]>`
      select d.definition
      from runlore.agents a join runlore.agent_definitions d on d.hash = a.definition
      where a.scope = runlore.scope_of(${app})`,
    readDefinitions(log, app, 'agent', name),
    sql<
      { agent: string; paused: boolean }[]
    >`select agent, paused from runlore.agent_pauses where app = ${app}`,
  ])
  const agents = new Map<string, AgentListing>()
  for (const {
    definition: { configTools: _, ...agent },
  } of configured)
    agents.set(agent.name, { ...(agent.kind ? ofWorkflow(agent) : agent), ...FROM_CONFIG })
  // A config that has since taken the name wins, as it does when a run starts.
  for (const { content, ...stored } of defined.filter((each) => !registry.agents.has(each.name)))
    agents.set(stored.name, { ...content.definition, ...stored, source: 'api' })
  for (const { agent, paused } of pauses) Object.assign(agents.get(agent) ?? {}, { paused })
  return Array.from(agents.values())
}

/** Without the fields that only a model call reads. Its empty lists stay, for those who list agents. */
function ofWorkflow(workflow: Omit<AgentDefinition, 'configTools'>): { name: string } {
  const fields = [...Object.keys(workflowSchema.shape), 'kind', 'model', 'tools', 'agents']
  const shown = Object.entries(workflow).filter(([field]) => fields.includes(field))
  return { name: workflow.name, ...Object.fromEntries(shown) }
}

export async function getAgent(
  registry: Registry,
  app: string,
  name: string,
): Promise<AgentListing> {
  const agent = (await allAgents(registry, app, name)).find((each) => each.name === name)
  if (!agent) throw notFound('agent')
  return agent
}

export async function listAgents(
  registry: Registry,
  app: string,
  page: PageRequest,
): Promise<Page<AgentListing>> {
  return byName(await allAgents(registry, app), page)
}

type Uncounted = Omit<ToolListing, 'stats' | 'operations'> & {
  name: string
  operations: { name: string; description?: string }[]
}

async function allTools(
  { log, tools }: Registry,
  app: string,
  name?: string,
): Promise<Uncounted[]> {
  const configured = Array.from(tools.values(), (tool): Uncounted => {
    const { description, idempotent, approval, timeoutSeconds, allow, rateLimit, enabled } = tool
    return {
      name: tool.name,
      ...FROM_CONFIG,
      kind: tool.members ? 'mcp' : (tool.kind ?? 'function'),
      description,
      inputSchema: tool.input.jsonSchema,
      needsApproval: Boolean(tool.needsApproval),
      idempotent,
      approval,
      timeoutSeconds,
      allow,
      rateLimit,
      enabled,
      operations: (tool.members?.() ?? [tool]).map((each) => ({
        name: each.name,
        description: each.description,
      })),
    }
  })
  const defined = (await readDefinitions(log, app, 'tool', name)).map(
    ({ content, ...stored }): Uncounted => ({
      ...content.definition,
      ...stored,
      source: 'api',
      operations: operationsIn(content).map(({ name: operation, description }) => ({
        name: operation,
        description,
      })),
    }),
  )
  const shown = defined.filter((each) => !tools.has(each.name) || tools.get(each.name)?.givesWay)
  const names = new Set(shown.map((each) => each.name))
  return [...configured.filter((each) => !names.has(each.name)), ...shown]
}

export async function getTool(registry: Registry, app: string, name: string): Promise<ToolListing> {
  const tool = (await allTools(registry, app, name)).find((each) => each.name === name)
  if (!tool) throw notFound('tool')
  return withStats(registry.log, app, tool)
}

export async function listTools(
  registry: Registry,
  app: string,
  request: PageRequest,
): Promise<Page<ToolListing>> {
  const page = byName(await allTools(registry, app), request)
  return {
    ...page,
    data: await Promise.all(page.data.map((tool) => withStats(registry.log, app, tool))),
  }
}

/** Keeps a listing quick, however busy the tool. */
const MAX_CALLS_COUNTED = 20_000
const UNUSED: ToolStats = { calls: 0, errors: 0, p50Ms: null, p95Ms: null }

async function withStats({ sql }: Log, app: string, tool: Uncounted): Promise<ToolListing> {
  const rows = await sql<(ToolStats & { name: string | null })[]>`
    select
      wanted.name, count(*) as calls, count(*) filter (where call.data ? 'errorCode') as errors,
      percentile_cont(0.5) within group (order by (call.data->>'ms')::integer) as p50_ms,
      percentile_cont(0.95) within group (order by (call.data->>'ms')::integer) as p95_ms
    from unnest(${tool.operations.map(({ name }) => name)}::text[]) wanted (name)
    cross join lateral (
      select data from runlore.events e
      where type = 'tool.completed' and data->>'tool' = wanted.name
        and at > runlore.now() - interval '7 days'
        and (select app from runlore.streams where id = e.stream_id) = ${app}
      order by at desc limit ${MAX_CALLS_COUNTED}
    ) call
    group by rollup (wanted.name)`
  const stats = new Map(rows.map(({ name, ...counted }) => [name, counted]))
  const operations = tool.operations.map((each) => ({
    ...each,
    stats: stats.get(each.name) ?? UNUSED,
  }))
  return { ...tool, stats: stats.get(null) ?? UNUSED, operations } as ToolListing
}

function byName<T extends { name: string }>(all: T[], { limit, cursor }: PageRequest): Page<T> {
  const after = readCursor(cursor, z.string()) ?? ''
  const sorted = all.filter(({ name }) => name > after).sort((a, b) => (a.name < b.name ? -1 : 1))
  return toPage(sorted, limit, ({ name }) => name)
}
