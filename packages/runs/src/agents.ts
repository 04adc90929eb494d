import { createHash } from 'node:crypto'
import {
  type Agent,
  type AgentDefinition,
  agentSchema,
  DEFAULT_COMPACT_AT_TOKENS,
  DEFAULT_FILE_TURNS,
  DEFAULT_KNOWLEDGE_TOKENS,
  messageOf,
  notFound,
  SetupError,
  toStorableJson,
  type Workflow,
  type WorkflowFunction,
} from '@runlore/contracts'
import { draft, keyReused, type Log, perLog } from '@runlore/log'
import { fromJsonSchema, toValidator, type Validator } from '@runlore/tools'

/** An agent, ready to run. */
export interface PinnedAgent extends AgentDefinition {
  hash: string
  output?: Validator | undefined
  /** These two are of a workflow. Only the config of this process has its function. */
  input?: Validator | undefined
  run?: WorkflowFunction
}

export async function prepareAgent(
  name: string,
  { model, outputSchema, ...agent }: Agent,
  {
    scope,
    defaultModels,
    configTools,
  }: { scope: string; defaultModels: string[]; configTools: string[] },
): Promise<PinnedAgent> {
  const output = await validatorOf(outputSchema, `outputSchema of the agent "${name}"`)
  const models = model === undefined ? defaultModels : [model].flat()
  const definition = {
    ...agent,
    name,
    model: models,
    configTools,
    outputSchema: output?.jsonSchema,
  }
  return { ...definition, hash: hashOf(scope, definition), output }
}

export async function prepareWorkflow(
  name: string,
  { run, inputSchema, outputSchema, ...fields }: Workflow,
  scope: string,
): Promise<PinnedAgent> {
  const input = await validatorOf(inputSchema, `inputSchema of the workflow "${name}"`)
  const output = await validatorOf(outputSchema, `outputSchema of the workflow "${name}"`)
  const definition: AgentDefinition = {
    ...agentSchema.parse({ ...fields, memory: false }),
    kind: 'workflow',
    name,
    model: [],
    configTools: [],
    inputSchema: input?.jsonSchema,
    outputSchema: output?.jsonSchema,
  }
  return { ...definition, hash: hashOf(scope, definition), input, output, run }
}

async function validatorOf(
  schema: object | undefined,
  what: string,
): Promise<Validator | undefined> {
  return (schema && toValidator(schema))?.catch((error: unknown) => {
    throw new SetupError(`The ${what} is unusable: ${messageOf(error)}`)
  })
}

function hashOf(scope: string, definition: AgentDefinition): string {
  return createHash('sha256')
    .update(JSON.stringify([scope, definition]))
    .digest('hex')
    .slice(0, 32)
}

/** So that a run can pin it, and any worker can then read it. */
export async function storeDefinition(
  { sql }: Log,
  scope: string,
  agent: PinnedAgent,
): Promise<void> {
  const { hash, input: _input, output: _output, run: _run, ...definition } = agent
  await sql`
    insert into runlore.agent_definitions (hash, scope, definition)
    values (${hash}, ${scope}, ${toStorableJson(definition)}::text::json)
    on conflict do nothing`
}

/** Names are only ever added, because another process of the fleet may have agents that we lack. */
export async function registerAgents(
  log: Log,
  scope: string,
  agents: PinnedAgent[],
): Promise<void> {
  for (const agent of agents) {
    await storeDefinition(log, scope, agent)
    await log.sql`
      insert into runlore.agents (scope, name, definition, workflow)
      values (${scope}, ${agent.name}, ${agent.hash}, ${agent.kind === 'workflow'})
      on conflict (scope, name) do update
      set definition = excluded.definition, workflow = excluded.workflow`
  }
}

/**
 * Lets runs that wait for a slot go, if a deploy has raised the limits or ended a pause. Workers of
 * the latest deploy repeat it, because an old one may state its own limits until it has left.
 */
export async function applyLimits(
  { sql }: Log,
  scope: string,
  agents: PinnedAgent[],
): Promise<void> {
  const limits = agents.map(({ name, hash, maxConcurrent, maxConcurrentPerUser, paused }) => ({
    agent: name,
    hash,
    max_concurrent: maxConcurrent,
    max_per_user: maxConcurrentPerUser,
    paused,
  }))
  await sql`
    with changed as (
      update runlore.agent_limits known
      set max_concurrent = ours.max_concurrent, max_per_user = ours.max_per_user,
        paused = ours.paused
      from json_to_recordset(${JSON.stringify(limits)}::text::json) as ours (
        agent text, hash text, max_concurrent integer, max_per_user integer, paused boolean
      )
      join runlore.agents latest on latest.name = ours.agent and latest.definition = ours.hash
      where known.agent = ours.agent and runlore.scope_of(known.app) = ${scope}
        and (known.max_concurrent, known.max_per_user, known.paused)
          is distinct from (ours.max_concurrent, ours.max_per_user, ours.paused)
      returning known.app, known.agent
    )
    select runlore.grant_slots(app, agent) from changed`
}

/** An older release may have stored a definition without these. */
const ADDED_SINCE = {
  compactAtTokens: DEFAULT_COMPACT_AT_TOKENS,
  fileTurns: DEFAULT_FILE_TURNS,
  spaces: [],
  knowledgeTokens: DEFAULT_KNOWLEDGE_TOKENS,
}
type StoredAgent = Omit<AgentDefinition, keyof typeof ADDED_SINCE>

const loaded = perLog(() => new Map<string, PinnedAgent>())

/** A definition that some other deploy pinned. */
export async function loadAgent(log: Log, hash: string): Promise<PinnedAgent | undefined> {
  const cached = loaded(log).get(hash)
  if (cached) return cached
  const [row] = await log.sql<{ definition: StoredAgent }[]>`
    select definition from runlore.agent_definitions where hash = ${hash}`
  if (!row) return undefined
  const { inputSchema, outputSchema } = row.definition
  const output = outputSchema && fromJsonSchema(outputSchema)
  const input = inputSchema && fromJsonSchema(inputSchema)
  const agent = { ...ADDED_SINCE, ...row.definition, hash, input, output }
  loaded(log).set(hash, agent)
  return agent
}

/** The definition that was last registered under this name, by any process. */
export async function loadLatestAgent(
  log: Log,
  app: string,
  name: string,
): Promise<PinnedAgent | undefined> {
  const [row] = await log.sql<{ definition: string }[]>`
    select definition from runlore.agents where scope = runlore.scope_of(${app}) and name = ${name}`
  return row && loadAgent(log, row.definition)
}

export async function listAgentNames({ sql }: Log, app: string): Promise<string[]> {
  const rows = await sql<{ name: string }[]>`
    select name from runlore.agents where scope = runlore.scope_of(${app})
    union
    select name from runlore.definitions where app = ${app} and kind = 'agent' and not deleted
    order by name`
  return rows.map(({ name }) => name)
}

/** While an agent is paused its runs are accepted but do not start. Those under way go on. */
export async function setPaused(
  log: Log,
  { app, agent, by }: { app: string; agent: string; by: string },
  paused: boolean,
  key?: string,
): Promise<{ name: string; paused: boolean }> {
  const event = paused
    ? draft('agent.paused', { agent, by }, null)
    : draft('agent.resumed', { agent, by }, null)
  const result = await log.commit({
    stream: { app },
    guard: { agent },
    events: [event],
    idempotency: key === undefined ? undefined : { app, key, request: [event.type, agent] },
  })
  if (result.status === 'refused')
    throw result.reason === 'key_reused' ? keyReused() : notFound('agent')
  return { name: agent, paused }
}
