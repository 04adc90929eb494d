import { version } from 'uuid'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newId } from './ids.ts'

test('ids are distinct and in order, even when the clock goes back', () => {
  onTestFinished(() => void vi.useRealTimers())
  const ids = [0, 1, -5000, 2].flatMap((shift) => {
    vi.setSystemTime(2_000_000_000_000 + shift)
    return Array.from({ length: 300 }, newId)
  })
  expect(ids).toEqual(Array.from(new Set(ids)).toSorted())
  expect(new Set(ids.map(version))).toEqual(new Set([7]))
  expect(new Set(ids.map((id) => id.slice(-10))).size).toBe(ids.length)
})
