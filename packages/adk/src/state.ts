import type { Json, JsonObject } from '@runlore/client'

type State = Record<string, unknown>

/** Runlore repairs text, and has no `undefined`. Such a value is kept as JSON text, under this. */
const EXACT = 'adk:json'

export function toState(delta: State): JsonObject {
  const stored = Object.entries(delta).filter(([key]) => !key.startsWith('temp:'))
  return Object.fromEntries(
    stored.map(([key, value]) => {
      const text = JSON.stringify(value) ?? ''
      const isSafe = text !== '' && !/\\u0000|\\ud[89a-f]/.test(text) && !text.includes(EXACT)
      return [key, isSafe ? (JSON.parse(text) as Json) : { [EXACT]: text }]
    }),
  )
}

export function fromState(state: JsonObject): State {
  return Object.fromEntries(
    Object.entries(state).flatMap(([key, value]) => {
      const text = (value as JsonObject | null)?.[EXACT]
      if (typeof text !== 'string') return [[key, value]]
      return text === '' ? [] : [[key, parse(text)]]
    }),
  )
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    // Python writes NaN and Infinity, which JSON lacks.
    return text
  }
}
