import { expect, test } from 'vitest'
import { toUserParts } from './index.ts'

test.each([
  ['https://example.com/a.PNG', 'image/png', { type: 'url', url: 'https://example.com/a.PNG' }],
  ['data:image/gif;base64,AQID', 'image/gif', { type: 'data', data: 'AQID' }],
  ['data:image/svg+xml,%3Csvg%3E', 'image/svg+xml', { type: 'data', data: btoa('<svg>') }],
  ['AQID\r\n-_8', 'image/*', { type: 'data', data: 'AQID+/8=' }],
])('the image %j becomes a file part', (image, mediaType, data) => {
  expect(toUserParts([{ type: 'image', image }])).toEqual([{ type: 'file', mediaType, data }])
})

test('a file keeps its name and options', () => {
  const file = {
    type: 'file',
    mediaType: 'application/pdf',
    filename: 'a.pdf',
    providerOptions: { anthropic: { title: 'A' } },
  }
  expect(toUserParts([{ ...file, data: 'AQID' }])).toEqual([
    { ...file, data: { type: 'data', data: 'AQID' } },
  ])
})

test.each([{ type: 'audio' }, { type: 'file', data: 'AQID' }, { type: 'image', image: './a.png' }])(
  '%j is refused by its position',
  (part) => expect(() => toUserParts([{ type: 'text', text: 'a' }, part])).toThrow(/^Part 1 /),
)
