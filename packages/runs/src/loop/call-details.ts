import type { JsonObject, ToolCall } from '@runlore/contracts'
import type { FileDraft } from '@runlore/files'
import { isPermitted, type Tool, toolError, type ToolResult } from '@runlore/tools'
import type { Call } from '../progress.ts'
import { READ_FILE, READ_RESULT } from '../prompt/tools.ts'
import { callFiles } from './call-files.ts'
import { readFileTool } from './read-file.ts'
import { readResultTool } from './read-result.ts'
import type { StepContext } from './step.ts'

/** A prompt offers these once it leaves something out. */
const READERS = new Map([
  [READ_RESULT.name, readResultTool],
  [READ_FILE.name, readFileTool],
])

/** What a tool, or its needsApproval, is told about a call. */
export function detailsOf(
  context: StepContext,
  call: Call,
  state: JsonObject,
  written?: FileDraft[],
): ToolCall {
  const { run, signal } = context
  const { app, userId, sessionId } = run.home
  const { content } = run.delivery.event
  return {
    idempotencyKey: `${run.id}:${call.step}:${call.index}`,
    toolCallId: call.id,
    abortSignal: signal,
    app,
    userId: userId ?? undefined,
    sessionId: sessionId ?? undefined,
    runId: run.id,
    context: structuredClone(content?.context ?? {}),
    state,
    files: callFiles(context, written),
  }
}

export function permittedTools({ run, agent }: StepContext, toolbox: Map<string, Tool>): Tool[] {
  return Array.from(toolbox.values()).filter((tool) =>
    isPermitted(tool, agent.name, run.home.userId),
  )
}

/** The tool to call, or why there is none. A model may well name one that it was not offered. */
export function toolFor(
  context: StepContext,
  toolbox: Map<string, Tool>,
  call: Call,
): { tool: Tool } | { refusal: ToolResult } {
  const permitted = permittedTools(context, toolbox)
  const tool = permitted.find(({ name }) => name === call.tool)
  if (tool) return { tool }
  const reader = READERS.get(call.tool)
  if (reader) return { tool: reader(context) }
  const others = `The tools are: ${permitted.map(({ name }) => name).join(', ') || 'none'}.`
  return {
    refusal: toolbox.get(call.tool)?.enabled
      ? toolError('not_permitted', `The tool "${call.tool}" is not allowed here. ${others}`)
      : toolError('unknown_tool', `There is no tool "${call.tool}". ${others}`),
  }
}

/** Whether the name is the operator's own, and so may be kept in an event's data. */
export function isKnown(toolbox: Map<string, Tool>, name: string): boolean {
  const tool = toolbox.get(name)
  return tool ? !tool.fromCaller : READERS.has(name)
}
