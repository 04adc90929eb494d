import type { ModelMessage } from './script.ts'

/** Providers demand that the results of a message's calls, and only those, follow it at once. */
export function findUnpairedTool(messages: ModelMessage[]): string | undefined {
  let open: string[] = []
  for (const message of messages) {
    if (message.role === 'tool') {
      const index = open.indexOf(message.toolCallId ?? '')
      if (index === -1) return `The tool result "${message.toolCallId}" has no tool call.`
      open.splice(index, 1)
    } else if (open.length > 0) {
      break
    } else {
      open = (message.toolCalls ?? []).map((call) => call.id)
    }
  }
  return open.length > 0 ? `The tool call "${open[0]}" has no result.` : undefined
}
