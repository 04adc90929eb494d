import { expect, test } from 'vitest'
import { findJson } from './find-json.ts'

const fenced = (json: string) => `\`\`\`json\n${json}\n\`\`\``

test.each([
  ['"a"', 'a'],
  [`Here:\n${fenced('[1, 2]')}\nSee [3].`, [1, 2]],
  ['Sure: [{"a": 1}, {"a": 2}]. Done.', [{ a: 1 }, { a: 2 }]],
  ['Sure: [{"a": 1}]', [{ a: 1 }]],
  ['As in [1]: {"a": [2]}', { a: [2] }],
  [`${fenced('{"a": [1]}')}\nNo, rather:\n${fenced('{"b": 2}')}`, { b: 2 }],
  [`${fenced('{"a": 1}')}\nNo, rather:\n{"b": 2}`, { b: 2 }],
  [`${fenced('{"a": 1}')}\nHad it been unknown I would give {"a": null}.`, { a: 1 }],
  [`${fenced('{"a": 1}')}\n\`\`\`js\nfetch(url, {})\n\`\`\``, { a: 1 }],
  [`${fenced('[{"a": 1}]')}\nSource: [1]`, [{ a: 1 }]],
  ['According to [1] there are none.', undefined],
  ['{"a": 1}\nNo:\n{"b": {"c": 2}}', { b: { c: 2 } }],
  [`So: ${JSON.stringify({ code: fenced('[7]') })}`, { code: fenced('[7]') }],
  ['{"facts": [{"a": 1}, {"a', undefined],
  ['No JSON.', undefined],
])('%j', (text, json) => {
  expect(findJson(text)).toEqual(json)
})
