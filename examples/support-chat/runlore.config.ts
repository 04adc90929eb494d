import { defineConfig, defineTool } from 'runlore'
import { z } from 'zod'
import { rules } from './rules.ts'

export default defineConfig({
  providers: { shop: { languageModel: () => rules } },
  agents: {
    support: {
      model: process.env.RUNLORE_MODEL ?? 'shop:rules',
      instructions:
        "You are a shop's support, and help {{context.name}}. Refund an order when asked to. " +
        'Hand over when the customer asks for a person.',
      tools: ['refund', 'hand_over'],
    },
  },
  tools: {
    refund: defineTool({
      description: 'Refund an order',
      inputSchema: z.object({ orderId: z.string() }),
      needsApproval: true,
      execute: ({ orderId }) => ({ refunded: orderId }),
    }),
  },
})
