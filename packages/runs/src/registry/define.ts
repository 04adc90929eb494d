import {
  type AgentRequest,
  type AgentListing,
  invalidField,
  type JsonObject,
  messageOf,
  notFound,
  Problem,
  type ToolDefinition,
  type ToolListing,
} from '@runlore/contracts'
import { draft } from '@runlore/log'
import { operationsOf, toValidator } from '@runlore/tools'
import { operationsIn, readDefinitions } from './catalog.ts'
import { getAgent, getTool, type Registry } from './list.ts'

export interface Change {
  app: string
  name: string
  by: string
}

type Kind = 'agent' | 'tool'

/** The names that this process's config defines, or that of any worker in the fleet. */
async function configNames(registry: Registry, kind: Kind): Promise<Set<string>> {
  const rows = await registry.log.sql<{ name: string }[]>`
    select distinct jsonb_array_elements_text(details->${`${kind}s`}::text) as name
    from runlore.workers where scope = '' and now() - heartbeat_at < timeout`
  return new Set([...registry[`${kind}s`].keys(), ...rows.map(({ name }) => name)])
}

async function refuseConfigName(registry: Registry, kind: Kind, names: string[]): Promise<void> {
  const taken = await configNames(registry, kind)
  const isFree = (name: string): boolean => kind === 'tool' && !!registry.tools.get(name)?.givesWay
  const name = names.find((each) => taken.has(each) && !isFree(each))
  if (name !== undefined) {
    throw new Problem(
      'conflict',
      `The ${kind} "${name}" is defined in a config, so it cannot be changed here.`,
    )
  }
}

/** The model knows a tool by its name alone, so one of two would shadow the other's policies. */
async function refuseOthersNames(
  { log }: Registry,
  { app, name }: Pick<Change, 'app' | 'name'>,
  wanted: string[],
): Promise<void> {
  for (const other of await readDefinitions(log, app, 'tool')) {
    if (other.name === name) continue
    const taken = [other, ...operationsIn(other.content)].find((each) => wanted.includes(each.name))
    if (taken) {
      throw new Problem('conflict', `The name "${taken.name}" belongs to the tool "${other.name}".`)
    }
  }
}

export async function defineAgent(
  registry: Registry,
  { app, name, by }: Change,
  agent: AgentRequest,
): Promise<AgentListing> {
  const { log } = registry
  await refuseConfigName(registry, 'agent', [name])
  if (agent.outputSchema) {
    await toValidator(agent.outputSchema)
      .then((validator) => validator.validate({}))
      .catch((error: unknown) => {
        throw invalidField('outputSchema', messageOf(error))
      })
  }

  const inConfig = await configNames(registry, 'tool')
  const registered = (await readDefinitions(log, app, 'tool')).flatMap(
    ({ name: tool, content }) => [
      tool,
      ...operationsIn(content).map((operation) => operation.name),
    ],
  )
  const unknown = agent.tools.find((tool) => !inConfig.has(tool) && !registered.includes(tool))
  if (unknown !== undefined)
    throw invalidField('tools', `"${unknown}" is not a tool. Define it first.`)

  const content = {
    definition: agent as JsonObject,
    configTools: agent.tools.filter((tool) => inConfig.has(tool)),
  }
  await log.commit({ stream: { app }, events: [draft('agent.defined', { name, by }, content)] })
  return getAgent(registry, app, name)
}

export async function defineTool(
  registry: Registry,
  { app, name, by }: Change,
  definition: ToolDefinition,
): Promise<ToolListing> {
  await refuseConfigName(registry, 'tool', [name])
  const operations = await operationsOf(name, definition, registry.reach)
  const offered = operations.map((operation) => operation.name)
  await refuseConfigName(registry, 'tool', offered)
  await refuseOthersNames(registry, { app, name }, [name, ...offered])
  const content = {
    // The operations hold all that is needed of a document, which can be megabytes.
    definition: { ...definition, document: undefined } as unknown as JsonObject,
    operations: operations as unknown as JsonObject[],
  }
  await registry.log.commit({
    stream: { app },
    events: [draft('tool.defined', { name, by }, content)],
  })
  return getTool(registry, app, name)
}

export async function deleteDefinition(
  registry: Registry,
  kind: Kind,
  { app, name, by }: Change,
): Promise<void> {
  const { log } = registry
  if ((await readDefinitions(log, app, kind, name)).length === 0) {
    await refuseConfigName(registry, kind, [name])
    throw notFound(kind)
  }
  const deleted =
    kind === 'agent'
      ? draft('agent.deleted', { name, by }, null)
      : draft('tool.deleted', { name, by }, null)
  await log.commit({ stream: { app }, events: [deleted] })
}
