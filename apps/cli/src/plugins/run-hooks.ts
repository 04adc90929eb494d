import { cutText, messageOf, parseInput, type Plugin, unlessAborted } from '@runlore/contracts'
import type { z } from 'zod'

type HookName = keyof Plugin['hooks']

/** A hook has stopped the call, on purpose or by failing. */
export interface Stopped {
  code: 'vetoed' | 'hook_failed'
  message: string
}

export function hasHook(plugins: Plugin[], ...names: HookName[]): boolean {
  return plugins.some(({ hooks }) => names.some((name) => hooks[name]))
}

export interface HookPoint<Call, Change> {
  name: HookName
  change: z.ZodType<Change>
  apply: (call: Call, change: Change) => Call
}

/**
 * Passes a call through each plugin's hook in turn. It fails closed: a hook that throws, or that
 * answers with something unknown such as `false`, stops the call. Throws only the signal's reason.
 */
export async function runHooks<Call extends object, Change>(
  plugins: Plugin[],
  { name, change, apply }: HookPoint<Call, Change>,
  first: Call,
  signal: AbortSignal,
): Promise<{ call: Call } | Stopped> {
  let call = first
  for (const plugin of plugins) {
    const hook = plugin.hooks[name]
    if (!hook) continue
    try {
      const answer = await unlessAborted(hook({ ...call }), signal)
      if (answer === undefined || answer === null) continue
      if (typeof answer === 'object' && 'veto' in answer) {
        return stopped('vetoed', `The plugin "${plugin.name}" vetoed it: ${messageOf(answer.veto)}`)
      }
      call = apply(call, parseInput(change, answer))
    } catch (error) {
      signal.throwIfAborted()
      const message = `The ${name} hook of the plugin "${plugin.name}" failed: ${messageOf(error)}`
      return stopped('hook_failed', message)
    }
  }
  return { call }
}

function stopped(code: Stopped['code'], message: string): Stopped {
  return { code, message: cutText(message, 1000) }
}
