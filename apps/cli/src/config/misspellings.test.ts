import { tool } from 'ai'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { readConfig } from '../runtime.ts'
import { findMisspellings } from './misspellings.ts'

const refund = { inputSchema: { type: 'object' }, execute: () => null }
const found = (config: object): string[] =>
  findMisspellings(readConfig(config)).map(({ detail, fix }) => `${detail} ${fix}`)

test.for<[object, RegExp]>([
  [{ agents: { a: { tools: ['refnud'] } }, tools: { refund } }, /a\.tools .*mean "refund"/],
  [{ agents: { a: { tools: ['runcode'] } } }, /mean "run_code"/],
  [{ agents: { a: { tools: ['weather'] } } }, /"weather".*\. It must be defined over HTTP/],
  [{ agents: { a: { agents: ['biling'] }, billing: {} } }, /a\.agents .*mean "billing"/],
  [{ agents: { a: { routes: { pay: 'biling' } }, billing: {} } }, /a\.routes .*mean "billing"/],
  [{ tools: { refund: { ...refund, allow: { agents: ['dmeo'] } } } }, /allow.*mean "demo"/],
  [{ tools: { refund: { ...refund, needApproval: true } } }, /no effect.*mean "needsApproval"/],
  [{ schedules: { s: { cron: '* * * * *', run: { agent: 'dem', input: 'a' } } } }, /mean "demo"/],
])('%j is reported', ([config, report]) => {
  expect(found(config)).toEqual([expect.stringMatching(report)])
})

test("built-in tools, workflows and an AI SDK tool's own fields are not", () => {
  const schemas = { inputSchema: z.object({}), outputSchema: z.null() }
  expect(
    found({
      agents: { a: { tools: ['sdk', 'run_code', 'current_time'], agents: ['flow'] } },
      workflows: { flow: { run: () => null } },
      tools: { sdk: tool({ ...schemas, title: 'A tool', execute: () => null }) },
    }),
  ).toEqual([])
})

test.for<[object, string]>([
  [{ agent: {} }, 'agent: is not a known field (did you mean "agents"?)'],
  [{ agents: { a: { instruction: '' } } }, '(did you mean "instructions"?)'],
  [{ tools: { refund: { ...refund, approval: { expiresIn: 1 } } } }, '"expiresInSeconds"?)'],
])('%j is refused with the nearest field', ([config, report]) => {
  expect(() => readConfig(config)).toThrow(report)
})
