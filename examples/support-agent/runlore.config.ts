import { defineConfig, defineTool } from 'runlore'
import { z } from 'zod'

const orders = new Map([['1042', { item: 'Walking boots', dollars: 140 }]])

export default defineConfig({
  agents: {
    support: {
      instructions: 'You help customers of an outdoor shop. Look an order up before you refund it.',
      tools: ['find_order', 'refund'],
    },
  },
  tools: {
    find_order: defineTool({
      description: 'Look up an order',
      inputSchema: z.object({ orderId: z.string() }),
      idempotent: true,
      execute: ({ orderId }) => orders.get(orderId) ?? 'There is no such order.',
    }),
    refund: defineTool({
      description: 'Refund an order',
      inputSchema: z.object({ orderId: z.string() }),
      needsApproval: ({ orderId }) => (orders.get(orderId)?.dollars ?? 0) > 100,
      // Give the key to your payment provider, and a call that a crash interrupts can be repeated.
      idempotent: true,
      execute: ({ orderId }, { idempotencyKey }) => ({
        refunded: orderId,
        receipt: idempotencyKey,
      }),
    }),
  },
})
