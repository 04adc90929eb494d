import { expect, test } from 'vitest'
import { z } from 'zod'
import { defineTool } from '../define.ts'
import { callTool } from './call-tool.ts'

const add = defineTool({
  inputSchema: z.object({ count: z.number().default(1) }),
  needsApproval: true,
  async execute({ count }, { state, userId, files }) {
    if (count > 9) throw new RangeError('Too many.')
    state['count'] = count
    const { id } = await files.write('receipt.txt', `${count} for ${userId}`)
    return Buffer.from(await files.read(id)).toString()
  },
})

test('a tool gets its input as the schema reads it, and a call', async () => {
  const state = {}
  expect(await callTool(add, {}, { userId: 'ada', state })).toBe('1 for ada')
  expect(state).toEqual({ count: 1 })
})

test('one that yields comes to its last value', async () => {
  const execute = async function* () {
    yield* [1, 2]
  }
  expect(await callTool({ inputSchema: { type: 'object' }, execute }, {})).toBe(2)
})

test('bad input, an error, a timeout and a missing tool all throw', async () => {
  await expect(callTool(add, { count: 'one' })).rejects.toThrow('does not match the schema: count')
  await expect(callTool(add, { count: 10 })).rejects.toThrow(RangeError)
  const slow = { ...add, timeoutSeconds: 0.001, execute: () => new Promise(() => {}) }
  await expect(callTool(slow, {})).rejects.toMatchObject({ name: 'TimeoutError' })
  await expect(callTool(undefined, {})).rejects.toThrow('needs a tool')
})

test('a part of the call that is undefined is made up too', async () => {
  const tool = { inputSchema: { type: 'object' }, execute: (_: unknown, call: object) => call }
  expect(await callTool(tool, {}, { state: undefined })).toMatchObject({ state: {} })
})
