import { type AgentDefinition, SEARCH_KNOWLEDGE, spacesFor } from '@runlore/contracts'
import { fromJsonSchema, type Tool, type Validator } from '@runlore/tools'
import type { PinnedAgent } from '../agents.ts'
import type { ClaimedRun } from './claimed-run.ts'
import type { RunServices } from './services.ts'

const DELEGATE_INPUT = fromJsonSchema({
  type: 'object',
  properties: {
    input: {
      type: 'string',
      minLength: 1,
      description: 'The task, with all that is needed for it',
    },
  },
  required: ['input'],
  additionalProperties: false,
})

const ANY_OBJECT = fromJsonSchema({ type: 'object' })

/** The config's agent of that name, or else the one that was defined over HTTP. */
export async function findAgent(
  run: ClaimedRun,
  services: RunServices,
  name: string,
): Promise<PinnedAgent | undefined> {
  const { delivery } = run
  return (
    services.agents.get(name) ??
    (await delivery.read(() => services.catalog(delivery.event.app))).agents.get(name)
  )
}

export function spacesOf({ delivery }: ClaimedRun, agent: AgentDefinition): string[] {
  return spacesFor(agent.spaces, delivery.event.content?.context ?? {})
}

/**
 * The agent's tools as they are defined now, whether or not this run may use them. An agent whose
 * tools are all in the config costs no query.
 */
export async function readToolbox(
  run: ClaimedRun,
  agent: AgentDefinition,
  services: RunServices,
): Promise<Map<string, Tool>> {
  const { delivery } = run
  const isFixed = (name: string): boolean =>
    services.tools.has(name) && !services.tools.get(name)?.givesWay
  const allInConfig = agent.tools.every(isFixed)
  const catalog = allInConfig
    ? undefined
    : await delivery.read(() => services.catalog(delivery.event.app))
  const own = agent.tools
    .flatMap(
      (name) => (!isFixed(name) && catalog?.tools.get(name)) || services.tools.get(name) || [],
    )
    .flatMap((tool) => tool.members?.() ?? tool)
  const search = services.tools.get(SEARCH_KNOWLEDGE)
  const implied = search?.builtIn && agent.spaces.length > 0 ? [search] : []
  const delegates = await Promise.all(
    agent.agents.map(async (name) => delegateTool(name, await findAgent(run, services, name))),
  )

  // The caller's come first, so that one of the agent's own replaces one of the same name.
  const callers = (delivery.event.content?.clientTools ?? []).map(
    ({ name, description, inputSchema }): Tool => ({
      name,
      description,
      inputSchema,
      input: fromJsonSchema(inputSchema),
      kind: 'client',
      enabled: true,
      fromCaller: true,
    }),
  )
  return new Map([...callers, ...implied, ...delegates, ...own].map((tool) => [tool.name, tool]))
}

function delegateTool(agent: string, definition: PinnedAgent | undefined): Tool {
  const input = definition?.kind === 'workflow' ? inputOfWorkflow(definition) : DELEGATE_INPUT
  return {
    // Providers allow no dot in a tool's name, and no digit at its start.
    name: agent.replaceAll('.', '_').replace(/^\d/, '_$&').slice(0, 64),
    description:
      definition?.description ?? `Hand a task to the agent "${agent}", and get its answer.`,
    inputSchema: input.jsonSchema,
    input,
    delegate: agent,
    delegatesWhole: input === definition?.input || input === ANY_OBJECT,
    enabled: true,
  }
}

/** A tool's arguments are an object, so any other input goes in their field `input`. */
function inputOfWorkflow({ input = ANY_OBJECT }: PinnedAgent): Validator {
  const { $schema: _, $defs, definitions, ...schema } = input.jsonSchema
  if (schema['type'] === 'object') return input
  const shared = { ...($defs && { $defs }), ...(definitions && { definitions }) }
  return {
    jsonSchema: { type: 'object', properties: { input: schema }, required: ['input'], ...shared },
    validate: (value) => input.validate((value as { input?: unknown } | null)?.input),
  }
}
