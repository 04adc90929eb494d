import { writeFileSync } from 'node:fs'
import { SetupError } from '@runlore/contracts'
import type { Command } from 'commander'
import { findConfigFile } from '../load-config.ts'

const FILE = 'runlore.config.ts'

const STARTER = `import { defineConfig, defineTool } from 'runlore'
import { z } from 'zod'

export default defineConfig({
  agents: {
    support: {
      // Without a model of its own, an agent uses RUNLORE_MODEL.
      // model: ['anthropic:claude-sonnet-4-5', 'openai:gpt-5'],
      instructions: 'You help customers with their orders. Today is {{today}}.',
      tools: ['order_status'],
    },
  },
  tools: {
    order_status: defineTool({
      description: 'Look up an order',
      inputSchema: z.object({ orderId: z.string() }),
      // Safe to call again if a worker dies during the call.
      idempotent: true,
      execute: ({ orderId }) => ({ orderId, status: 'shipped' }),
    }),
  },
})
`

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter config')
    .action(() => {
      const existing = findConfigFile()
      if (existing) throw new SetupError(`${existing} already exists, and was left as it is.`)
      writeFileSync(FILE, STARTER, { flag: 'wx' })
      console.log(`Wrote ${FILE}. Set RUNLORE_MODEL and its provider's key, then try:\n`)
      console.log('  runlore run support "Where is order 1042?" --user ada')
    })
}
