import { type Config, nearestName, SEARCH_KNOWLEDGE, TOOL_FIELDS } from '@runlore/contracts'
import { MEMORY_TOOLS } from '@runlore/memory'
import { RUN_CODE } from '@runlore/sandbox'
import { HAND_OVER } from '@runlore/sessions'

/** It is no error, because a tool or an agent may also be defined over HTTP. */
export interface Misspelling {
  detail: string
  fix: string
}

/** An AI SDK `tool()` has these too. Runlore leaves them alone. */
const AI_SDK_FIELDS = ['type', 'title', 'outputSchema', 'inputExamples', 'contextSchema']

export function toolNamesOf(config: Config): string[] {
  return [...Object.keys(config.tools), ...MEMORY_TOOLS, RUN_CODE, HAND_OVER, SEARCH_KNOWLEDGE]
}

export function findMisspellings(config: Config): Misspelling[] {
  const known = {
    tool: toolNamesOf(config),
    agent: [...Object.keys(config.agents), ...Object.keys(config.workflows)],
  }

  function unknown(kind: 'tool' | 'agent', field: string, names: string[] = []): Misspelling[] {
    return names
      .filter((name) => !known[kind].includes(name))
      .map((name) => {
        const nearest = nearestName(name, known[kind])
        return {
          detail: `${field} names the ${kind} "${name}", which is not in the config.`,
          fix: `${nearest ? `Did you mean "${nearest}"? If not, it` : 'It'} must be defined over HTTP.`,
        }
      })
  }

  return [
    ...Object.entries(config.agents).flatMap(([name, agent]) => [
      ...unknown('tool', `agents.${name}.tools`, agent.tools),
      ...unknown('agent', `agents.${name}.agents`, agent.agents),
      ...unknown('agent', `agents.${name}.routes`, Object.values(agent.routes ?? {})),
    ]),
    ...Object.entries(config.tools).flatMap(([name, tool]) => [
      ...unknown('agent', `tools.${name}.allow.agents`, tool.allow?.agents),
      ...(tool.kind === 'mcp' ? [] : ignoredFields(name, tool)),
    ]),
    ...Object.entries(config.schedules).flatMap(([name, { run }]) =>
      unknown('agent', `schedules.${name}.run.agent`, [run.agent]),
    ),
  ]
}

/** A tool may have any field, so `needApproval: true` would let it run without a word. */
function ignoredFields(name: string, tool: object): Misspelling[] {
  return Object.keys(tool).flatMap((field) => {
    if (TOOL_FIELDS.includes(field) || AI_SDK_FIELDS.includes(field)) return []
    const nearest = nearestName(field, TOOL_FIELDS)
    if (!nearest) return []
    const detail = `tools.${name}.${field} is not a known field, and has no effect.`
    return { detail, fix: `Did you mean "${nearest}"?` }
  })
}
