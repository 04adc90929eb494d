import type { RunloreConfig } from '@runlore/cli'
import { startMemory } from '../memory/support.ts'
import { anyInput } from '../support/script.ts'

/** The assistant "support" refunds when asked to, which needs an approval, and else repeats. */
export async function startShop(config: RunloreConfig = {}, receipt: unknown = 'Paid.') {
  const refunds: unknown[] = []
  const refund = (input: unknown) => {
    refunds.push(input)
    return receipt
  }
  const world = await startMemory({
    agents: { support: { tools: ['refund'] } },
    tools: { refund: { ...anyInput(refund), needsApproval: true } },
    prices: { 'compatible:chat': { inputPerMillion: 100, outputPerMillion: 400 } },
    ...config,
  })
  world.scripts.agent = ({ lastUserText, toolResults }) => {
    if (lastUserText.includes('Break')) return { status: 400, message: 'The model refuses.' }
    if (toolResults.length > 0) return { text: 'The money is on its way.' }
    return lastUserText.includes('Refund')
      ? { reasoning: 'It is due.', toolCalls: [{ name: 'refund', input: { order: 'A-1' } }] }
      : { text: `You said: ${lastUserText}` }
  }
  return { ...world, refunds }
}
