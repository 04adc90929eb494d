import { isJsonObject, type Json, type Secret } from '@runlore/contracts'
import { readSecret } from '../outbound/index.ts'
import type { Reach } from './operation.ts'

/** The secrets of one call. It remembers what it read, to take that out of what comes back. */
export interface Secrets {
  read(secret: Secret): string
  hideInText(text: string): string
  hide(value: Json): Json
}

export function createSecrets(env: Reach['env']): Secrets {
  const values: string[] = []
  let pattern: RegExp | undefined
  const hideInText = (text: string): string =>
    pattern ? text.replace(pattern, '[redacted]') : text

  function hide(value: Json): Json {
    if (typeof value === 'string') return hideInText(value)
    if (typeof value === 'number') {
      const text = hideInText(String(value))
      return text === String(value) ? value : text
    }
    if (Array.isArray(value)) return value.map(hide)
    if (!isJsonObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [hideInText(key), hide(inner)]),
    )
  }

  return {
    read(secret) {
      const value = readSecret(secret, env)
      values.push(value, Buffer.from(value).toString('base64').replace(/=+$/, ''))
      // The longest first, since one secret can begin with another.
      values.sort((a, b) => b.length - a.length)
      pattern = new RegExp(values.map(inAnyEscaping).join('|'), 'gi')
      return value
    },
    hideInText,
    hide: (value) => (pattern ? hide(value) : value),
  }
}

const OTHER_SPELLINGS: Record<string, string> = {
  ' ': '|\\+',
  '&': '|&amp;',
  '"': '|&quot;',
  '<': '|&lt;',
  '>': '|&gt;',
}

/** Matches the text as it is, and as JSON, a URL or HTML would write it. */
function inAnyEscaping(text: string): string {
  const spellings = text.split('').map((char) => {
    if (/[a-z\d]/i.test(char)) return char
    const code = char.charCodeAt(0)
    const hex = code.toString(16)
    const unicode = `\\u${hex.padStart(4, '0')}`
    const other = OTHER_SPELLINGS[char] ?? ''
    return `(?:\\${unicode}|%${hex}|&#x${hex};|&#0?${code};${other}|\\\\?${unicode})`
  })
  return spellings.join('')
}
