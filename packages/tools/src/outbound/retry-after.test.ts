import { expect, test } from 'vitest'
import { retryAfterMs } from './retry-after.ts'

test('Retry-After is read as seconds or as a date, and otherwise ignored', () => {
  const now = Date.parse('2026-01-31T09:00:00Z')
  expect(retryAfterMs('120', now)).toBe(120_000)
  expect(retryAfterMs('Sat, 31 Jan 2026 09:01:00 GMT', now)).toBe(60_000)
  expect(retryAfterMs('Sat, 31 Jan 2026 08:00:00 GMT', now)).toBe(0)
  for (const header of [null, '', '-5', 'soon']) expect(retryAfterMs(header, now)).toBeUndefined()
})
