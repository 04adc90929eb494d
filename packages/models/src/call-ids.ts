import { hash } from 'node:crypto'
import type { StoredMessage } from './stored-prompt.ts'

/** Some servers call every call `call_0`. Results pair by id, so each gets one of its own. */
export interface CallIds {
  /** For a call whose arguments begin to stream. */
  begin(given: string): string
  /** For a whole call: the id under which its arguments were streamed, if they were. */
  finish(given: string): string
  /** Of the last call that was given this id. */
  latest(given: string): string
}

/** Not random, so that a fork which gets the same replies sends the same prompts. */
function idFrom(seed: unknown): string {
  return `call_${hash('sha256', JSON.stringify(seed)).slice(0, 32)}`
}

export function createCallIds(prompt: StoredMessage[]): CallIds {
  let taken: Set<string> | undefined
  const begun: { given: string; id: string }[] = []
  const latest = new Map<string, string>()

  function fresh(given: string): string {
    taken ??= idsIn(prompt)
    const isUsable = given?.trim() && !taken.has(given)
    const id = isUsable ? given : idFrom([Array.from(taken), prompt.at(-1)])
    taken.add(id)
    latest.set(given, id)
    return id
  }

  return {
    begin(given) {
      const id = fresh(given)
      begun.push({ given, id })
      return id
    },
    finish(given) {
      const index = begun.findIndex((call) => call.given === given)
      const [call] = index === -1 ? [] : begun.splice(index, 1)
      if (call) latest.set(given, call.id)
      return call?.id ?? fresh(given)
    },
    latest: (given) => latest.get(given) ?? given,
  }
}

function idsIn(prompt: StoredMessage[]): Set<string> {
  const parts = prompt.flatMap((message) => (message.role === 'system' ? [] : message.content))
  return new Set(parts.flatMap((part) => ('toolCallId' in part ? part.toolCallId : [])))
}
