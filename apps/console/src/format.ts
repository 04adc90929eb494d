import type { Run } from '@runlore/client'

const whole = new Intl.NumberFormat('en')
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })
const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
const dateMinute = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })

export const NONE = '–'

export function count(value: number): string {
  return value < 10_000_000 ? whole.format(Math.round(value * 10) / 10) : compact.format(value)
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`
}

export function dollars(value: number | null | undefined): string {
  if (value == null) return NONE
  if (value > 0 && value < 0.0001) return '<$0.0001'
  const digits = value > 0 && value < 0.1 ? 4 : 2
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  return `$${value.toLocaleString('en', places)}`
}

export function duration(ms: number | null | undefined): string {
  if (ms == null) return NONE
  if (ms < 1000) return `${Math.max(Math.round(ms), 0)} ms`
  if (ms < 10_000) return `${(ms / 1000).toFixed(1)} s`
  return roughly(ms)
}

export function roughly(ms: number): string {
  const seconds = Math.max(Math.round(ms / 1000), 0)
  if (seconds < 90) return `${seconds} s`
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`
  return seconds < 48 * 3600
    ? `${Math.round(seconds / 3600)} h`
    : `${Math.round(seconds / 86_400)} days`
}

export function between(from: string | null, to: string | null): number | null {
  return from && to ? Date.parse(to) - Date.parse(from) : null
}

/** How long a run took, or has been going. */
export function took({ startedAt, finishedAt }: Run): string {
  return duration(between(startedAt, finishedAt ?? new Date().toISOString()))
}

export function minute(time: string): string {
  return dateMinute.format(new Date(time))
}

export function moment(time: string | number): string {
  return dateTime.format(new Date(time))
}

/** The end of an id, because ids that were made close together begin alike. */
export function shortId(id: string): string {
  return id.slice(-8)
}

export function clock(time: number): string {
  return timeOfDay.format(time)
}

export function percent(part: number, all: number): string {
  return `${all > 0 ? Math.round((part / all) * 100) : 0}%`
}

export function size(bytes: number): string {
  if (bytes < 1000) return plural(bytes, 'byte')
  return bytes < 1e6 ? `${count(bytes / 1e3)} kB` : `${count(bytes / 1e6)} MB`
}

/** An id that a caller chose, with what cannot be seen spelt out, so that two never look the same. */
export function spelt(id: string): string {
  const unseen = /(?! )[\p{C}\p{Z}]/gu
  if (!/^ | $| {2}/.test(id) && id.search(unseen) < 0) return id
  const code = (char: string): string => `\\u{${char.codePointAt(0)?.toString(16)}}`
  return `“${id.replaceAll(unseen, code).replaceAll(' ', '␣')}”`
}

/** A message's words, with a note in place of each file. */
export function words(content: unknown): string {
  if (typeof content === 'string') return content
  if (!Array.isArray(content)) return ''
  const parts = content as { type: string; text?: string; filename?: string }[]
  return parts
    .flatMap(({ type, text, filename }) =>
      type === 'text' ? [text] : /^(file|image)$/.test(type) ? [`[${filename ?? type}]`] : [],
    )
    .join('\n')
}

export function toolsCalled(content: unknown): string[] {
  if (!Array.isArray(content)) return []
  const parts = content as { type: string; toolName?: string }[]
  return parts.flatMap(({ type, toolName }) => (type === 'tool-call' && toolName ? toolName : []))
}
