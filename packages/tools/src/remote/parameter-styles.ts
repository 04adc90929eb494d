import { isJsonObject, type Json } from '@runlore/contracts'
import type { Style } from './openapi-route.ts'

/** Leaves only unreserved characters, so that no text can act as a delimiter. */
function encode(value: Json): string {
  return encodeURIComponent(toText(value).toWellFormed()).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  )
}

export function toText(value: Json): string {
  if (value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** The items of a list, or the keys and values of an object, paired if it is exploded. */
function pieces(value: Json, explode: boolean, write: (value: Json) => string): string[] {
  if (Array.isArray(value)) return value.map(write)
  if (!isJsonObject(value)) return [write(value)]
  return Object.entries(value).flatMap(([key, inner]) =>
    explode ? `${write(key)}=${write(inner)}` : [write(key), write(inner)],
  )
}

export function pathValue(name: string, value: Json, { style, explode }: Style): string {
  const parts = pieces(value, explode, encode)
  if (style === 'label') return `.${parts.join(explode ? '.' : ',')}`
  if (style !== 'matrix') return parts.join(',')
  if (!explode) return `;${encode(name)}=${parts.join(',')}`
  return parts
    .map((part) => (isJsonObject(value) ? `;${part}` : `;${encode(name)}=${part}`))
    .join('')
}

export function headerValue(value: Json, { explode }: Style): string {
  return pieces(value, explode, toText).join(',')
}

const DELIMITERS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C' }

/** The `name=value` pairs for a query or a form. Null is left out. */
export function queryPairs(name: string, value: Json, { style, explode }: Style): string[] {
  if (value === null) return []
  if (style === 'deepObject') return deepPairs(name, value)
  const parts = pieces(value, explode, encode)
  if (parts.length === 0) return []
  if (!explode) return [`${encode(name)}=${parts.join(DELIMITERS[style] ?? ',')}`]
  return isJsonObject(value) ? parts : parts.map((part) => `${encode(name)}=${part}`)
}

function deepPairs(name: string, value: Json): string[] {
  if (value === null) return []
  if (typeof value !== 'object') return [`${encode(name)}=${encode(value)}`]
  return Object.entries(value).flatMap(([key, inner]) => deepPairs(`${name}[${key}]`, inner))
}
