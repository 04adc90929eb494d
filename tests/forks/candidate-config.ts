// The config of `runlore eval` in these tests: the shop's, with the changes that CANDIDATE names.
import type { RunloreConfig } from '@runlore/cli'
import type { Scored } from '@runlore/contracts'

const has = (change: string) => process.env['CANDIDATE']?.split(',').includes(change)
const never = { inputSchema: { type: 'object' }, execute: () => process.exit(9) }

export default {
  agents: {
    shop: {
      instructions: 'Shop',
      tools: ['count'],
      agents: ['helper'],
      maxConcurrent: 1,
      paused: true,
    },
    helper: { instructions: has('helper') ? 'Changed' : 'Helper', tools: ['count'] },
    desk: { routes: { shop: 'fresh' } },
    fresh: { instructions: 'Fresh', tools: ['count'] },
  },
  tools: { count: never },
  handlers: { candidates: { on: ['run.succeeded'], handle: never.execute } },
  prices: has('priced')
    ? { 'compatible:chat': { inputPerMillion: 1000, outputPerMillion: 0 } }
    : {},
  models: has('quota') ? { 'compatible:chat': { maxConcurrent: 2 } } : {},
  scorers: has('scorers')
    ? {
        unchanged: ({ output }: Scored) => !(output as string).includes('Changed'),
        picky: ({ input }: Scored) =>
          JSON.stringify(input).includes('qzann')
            ? Promise.reject(new Error(`No: ${JSON.stringify(input)}`))
            : 0.5,
        polite: { judge: 'It is polite.' },
      }
    : {},
} as RunloreConfig
