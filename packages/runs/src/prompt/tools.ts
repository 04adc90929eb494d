import type { Event, JsonObject, PromptInputs } from '@runlore/contracts'
import type { LanguageModelV4FunctionTool } from '@runlore/models'

export type OfferedTool = LanguageModelV4FunctionTool

export const READ_RESULT = {
  type: 'function',
  name: 'read_result',
  description:
    'Read a tool result that is shown cut or shortened, a page at a time, or search it. ' +
    "The call's arguments, if they are long, come after the result.",
  inputSchema: {
    type: 'object',
    properties: {
      toolCallId: { type: 'string', description: 'The id of the call' },
      offset: { type: 'integer', minimum: 0, description: 'The character to start at' },
      search: { type: 'string', description: 'Give only the places where this text occurs' },
    },
    required: ['toolCallId'],
    additionalProperties: false,
  },
} satisfies OfferedTool & { inputSchema: JsonObject }

export const READ_FILE = {
  type: 'function',
  name: 'read_file',
  description:
    'Read an attached file of which only the name is shown. A text comes a page at a time.',
  inputSchema: {
    type: 'object',
    properties: {
      fileId: { type: 'string', description: 'The id of the file' },
      offset: { type: 'integer', minimum: 0, description: 'In a text, the character to start at' },
      search: { type: 'string', description: 'In a text, give only the places where this occurs' },
    },
    required: ['fileId'],
    additionalProperties: false,
  },
} satisfies OfferedTool & { inputSchema: JsonObject }

/** The caller's tools and the descriptions made from its context are content, so they are events'. */
export function offeredTools(
  events: Event[],
  { clientTools = [] }: PromptInputs,
  stored: OfferedTool[],
): OfferedTool[] {
  const [accepted] = events
  const declared = accepted?.type === 'run.accepted' ? accepted.content?.clientTools : undefined
  const callers = clientTools.flatMap((place) => declared?.[place] ?? [])
  const descriptions = new Map(Object.entries(describedIn(events)))
  return [
    ...callers.map((tool): OfferedTool => ({ type: 'function', ...tool })),
    ...stored.map((tool) => {
      const description = descriptions.get(tool.name)
      return description === undefined ? tool : { ...tool, description }
    }),
  ]
}

export function describedIn(events: Event[]): Record<string, string> {
  return events.findLast((event) => event.type === 'tools.described')?.content?.descriptions ?? {}
}
