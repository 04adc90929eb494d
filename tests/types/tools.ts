import { tool } from 'ai'
import { defineTool, type ToolCall } from 'runlore'
import { callTool } from 'runlore/testing'
import { z } from 'zod'
import { typeOf } from './same.ts'

const inputSchema = z.object({ sku: z.string() })

interface Cart {
  items?: string[]
}

const add = defineTool({
  inputSchema,
  async execute({ sku }, { state }: ToolCall<Cart>) {
    // @ts-expect-error A cart has no such field.
    state.item = sku
    return { count: (state.items ??= []).push(sku) }
  },
  needsApproval: (_, { state }) => (typeOf(state).is<Cart>(true), true),
  toModelOutput({ input, output }) {
    typeOf(input).is<{ sku: string }>(true)
    typeOf(output).is<{ count: number }>(true)
    return output.count
  },
})
typeOf(await callTool(add, { sku: 'a' })).is<{ count: number }>(true)

defineTool({
  inputSchema,
  async *execute({ sku }) {
    yield sku
  },
  toModelOutput: ({ output }) => typeOf(output).is<string>(true),
})

const ofSdk = tool({ inputSchema, execute: ({ sku }) => sku.length })
typeOf(await callTool(ofSdk, { sku: 'a' })).is<number>(true)
