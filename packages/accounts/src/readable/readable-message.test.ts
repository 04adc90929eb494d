import { expect, test } from 'vitest'
import { readableMessage } from './readable-message.ts'

const text = (words: string) => ({ type: 'text', text: words })

test.each([
  ['its pieces', { parts: [text('Fo'), { type: 'reasoning', text: 'Hm' }, text('ur')] }],
  ['its answer, without drafts', { parts: [text('Let me see.'), text('Four')], answer: 'Four' }],
])("a model's reply is read from %s", (_, content) => {
  const at = '2026-01-01T00:00:00.000Z'
  expect(readableMessage({ role: 'assistant', at, type: 'model.completed', content })).toEqual({
    role: 'assistant',
    at,
    text: 'Four',
  })
})
