import type { RunloreConfig } from '@runlore/cli'
import { startMemory } from '../memory/support.ts'
import { anyInput } from '../support/script.ts'
import type { WorldOptions } from '../support/world.ts'

/** The assistant "support" refunds when asked to, which needs an approval, and else repeats. */
export async function startShop(
  config: RunloreConfig = {},
  receipt: unknown = 'Paid.',
  options?: WorldOptions,
) {
  const refunds: unknown[] = []
  const refund = (input: unknown) => {
    refunds.push(input)
    return receipt
  }
  const world = await startMemory(
    {
      agents: { support: { tools: ['refund'] } },
      tools: { refund: { ...anyInput(refund), needsApproval: true } },
      prices: { 'compatible:chat': { inputPerMillion: 100, outputPerMillion: 400 } },
      ...config,
    },
    options,
  )
  world.scripts.agent = ({ lastUserText: prompt, toolResults }) => {
    // Recalled memories and passages come before the user's own line.
    const said = prompt.split('\n').at(-1) ?? ''
    if (said.includes('Break')) return { status: 400, message: 'The model refuses.' }
    if (toolResults.length > 0) return { text: 'The money is on its way.' }
    return said.includes('Refund')
      ? {
          reasoning: 'It is due.',
          toolCalls: [{ name: 'refund', input: { order: /A-\d+/.exec(said)?.[0] ?? 'A-1' } }],
        }
      : { text: `You said: ${said}` }
  }
  return { ...world, refunds }
}
