import { timeSchema } from '@runlore/contracts'
import { InvalidArgumentError } from 'commander'

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

function readAge(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d{1,5})([smhd])$/.exec(text) ?? []
  const unitMs = UNIT_MS[unit]
  return unitMs && Number(amount) * unitMs
}

/** In milliseconds. */
export function parseAge(text: string): number {
  const age = readAge(text)
  if (age !== undefined) return age
  throw new InvalidArgumentError('It must be a number and s, m, h or d, such as 30d.')
}

/** A time, a date (its start in UTC), or an age that is counted back from now. */
export function parseTime(text: string): string {
  const age = readAge(text)
  if (age !== undefined) return new Date(Date.now() - age).toISOString()
  const time = timeSchema.safeParse(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text)
  if (time.success) return time.data
  throw new InvalidArgumentError('It must be like 2026-01-31T09:00:00Z, 2026-01-31 or 2h.')
}
