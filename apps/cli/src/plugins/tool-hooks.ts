import { isDeepStrictEqual } from 'node:util'
import type { Json, Plugin } from '@runlore/contracts'
import type { ReadCatalog } from '@runlore/runs'
import { toJson, type Tool, toolError } from '@runlore/tools'
import { z } from 'zod'
import { hasHook, type HookPoint, runHooks } from './run-hooks.ts'
import type { ToolHookCall, ToolHookResult } from './types.ts'

const given = z.custom<Json>((value) => value !== undefined, 'is required')

const BEFORE_TOOL: HookPoint<ToolHookCall, { input: Json }> = {
  name: 'beforeTool',
  change: z.strictObject({ input: given }),
  apply: (call, change) => ({ ...call, ...change }),
}

const AFTER_TOOL: HookPoint<ToolHookResult, { output: Json }> = {
  name: 'afterTool',
  change: z.strictObject({ output: given }),
  apply: (result, change) => ({ ...result, ...change }),
}

function hooked(tool: Tool, plugins: Plugin[]): Tool {
  const { members } = tool
  if (members) return { ...tool, members: () => members().map((each) => hooked(each, plugins)) }
  return {
    ...tool,
    async intercept({ input, call }, proceed) {
      const { internals: _internals, state: _state, ...details } = call
      const { abortSignal: signal } = details
      const asked = { ...details, tool: tool.name, input: structuredClone(input) }
      const before = await runHooks(plugins, BEFORE_TOOL, asked, signal)
      if ('code' in before) {
        return toolError(before.code, `The call was not made. ${before.message}`)
      }

      const result = await proceed(before.call.input)
      const { output, errorCode, failRun } = result
      const seen = { ...before.call, output: structuredClone(output), errorCode }
      const after = await runHooks(plugins, AFTER_TOOL, seen, signal)
      if ('code' in after) {
        const message = `The call was made, but its result is withheld. ${after.message}`
        return { ...toolError(after.code, message), ...(failRun && { failRun }) }
      }
      if (isDeepStrictEqual(after.call.output, output)) return result
      // A `modelOutput` or a stack repeats the old output, so it goes with it.
      return { errorCode, output: toJson(after.call.output), ...(failRun && { failRun }) }
    },
  }
}

export function withToolHooks(tools: Map<string, Tool>, plugins: Plugin[]): Map<string, Tool> {
  if (!hasHook(plugins, 'beforeTool', 'afterTool')) return tools
  return new Map(Array.from(tools, ([name, tool]) => [name, hooked(tool, plugins)]))
}

/** The same for the tools that are defined over HTTP. */
export function withCatalogHooks(read: ReadCatalog, plugins: Plugin[]): ReadCatalog {
  if (!hasHook(plugins, 'beforeTool', 'afterTool')) return read
  type Catalog = Awaited<ReturnType<ReadCatalog>>
  const wrapped = new WeakMap<Catalog, Catalog>()
  return async (app) => {
    const catalog = await read(app)
    const known = wrapped.get(catalog)
    if (known) return known
    const tools = new Map(
      Array.from(catalog.tools, ([name, all]) => [name, all.map((tool) => hooked(tool, plugins))]),
    )
    const result = { ...catalog, tools }
    wrapped.set(catalog, result)
    return result
  }
}
