import { hash } from 'node:crypto'
import { type Adapt, mapParts, type Target } from './rule.ts'

const TOOL_NAME = /^[a-zA-Z_][\w-]{0,63}$/

/** A name that is not taken, made of `plain` and, if need be, a number. It is taken from then on. */
export function freeName(plain: string, taken: Set<string>): string {
  let name = plain
  for (let n = 2; taken.has(name); n++) name = `${plain}_${n}`
  taken.add(name)
  return name
}

/** A model can invent any name, and the call goes back to it together with its error. */
export const safeToolNames: Adapt = ({ prompt, tools }) => {
  const taken = new Set(tools.map(({ name }) => name))
  const aliases = new Map<string, string>()
  function aliasOf(name: string): string {
    const plain = name.replace(/[^\w-]/g, '_').replace(/^(?![a-zA-Z_])/, '_')
    const alias = aliases.get(name) ?? freeName(plain.slice(0, 56), taken)
    aliases.set(name, alias)
    return alias
  }
  return {
    prompt: mapParts(prompt, (part) =>
      'toolName' in part && !TOOL_NAME.test(part.toolName)
        ? { ...part, toolName: aliasOf(part.toolName) }
        : part,
    ),
  }
}

function allowedIds({ api, provider, modelId }: Target): RegExp {
  if (/(mi|ma|mini|magi|code|dev)stral|mixtral/i.test(provider + modelId)) return /^[a-zA-Z\d]{9}$/
  if (api === 'anthropic') return /^[\w-]+$/
  // Other models may need the form of their own ids, as Kimi does with `functions.search:0`.
  if (api !== 'openai') return /./s
  return provider.endsWith('.chat') ? /^.{1,40}$/s : /^.{1,64}$/s
}

/** After a fallback, a model is sent the calls of another. A new id is the same in every prompt. */
export const safeCallIds: Adapt = ({ prompt }, target) => {
  const allowed = allowedIds(target)
  const uses = new Map<string, number>()
  return {
    prompt: mapParts(prompt, (part) => {
      if (!('toolCallId' in part)) return part
      const id = part.toolCallId
      const use = (uses.get(id) ?? 0) + (part.type === 'tool-call' ? 1 : 0)
      uses.set(id, use)
      if (use <= 1 && allowed.test(id)) return part
      return { ...part, toolCallId: hash('sha256', `${use} ${id}`).slice(0, 9) }
    }),
  }
}
