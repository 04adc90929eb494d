import { expect, test } from 'vitest'
import { z } from 'zod'
import { currentVersion, eventDeclarations, upgradeEvent } from './events.ts'

const declarations = Array.from(eventDeclarations)

test.for(declarations)('%s says what erases it, if it has content', ([, declaration]) => {
  const { data, content, erasedWith = [] } = declaration
  expect(erasedWith.length > 0).toBe(!(content instanceof z.ZodNull))
  // An event that copies others must go with them, and one that goes with them must name them.
  if (erasedWith.length === 0) return
  expect(erasedWith.includes('sources')).toBe('sources' in (data as z.ZodObject).shape)
})

test('an old event is brought to the current version, and a current one is left alone', () => {
  const old = { type: 'erasure.requested', version: 1, data: { kind: 'user' }, content: null }
  const upgraded = upgradeEvent(old)
  expect(upgraded).toEqual({ ...old, version: 2, data: { kind: 'user', stillNamedIn: [] } })
  expect(currentVersion(old.type)).toBe(2)
  expect(upgradeEvent(upgraded)).toBe(upgraded)

  const unknown = { type: 'of.tomorrow', version: 3, data: {} }
  expect(upgradeEvent(unknown)).toBe(unknown)
})
