import type { RunloreConfig } from '@runlore/cli'
import type { Reply } from '@runlore/testing'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import type { World } from '../support/world.ts'

export const USER = 'auth0|张三/1'
export const SESSION = `${userPath(USER)}/sessions/c1`

export const headersOf = (userId = USER) => ({
  authorization: `Bearer ${ADMIN_KEY}`,
  'runlore-user': encodeURIComponent(userId),
})

/** The agent `shop`, and the names of the tools that have been executed. */
export function shop() {
  const executed: string[] = []
  const tool = (name: string) => ({
    inputSchema: { type: 'object' },
    execute(_: unknown, { state }: { state: Record<string, unknown> }) {
      executed.push(name)
      if (name === 'lookup') Object.assign(state, { 'cart/size': 2, 'user:tier': 'gold' })
      return { done: name }
    },
  })
  const config: RunloreConfig = {
    agents: {
      shop: {
        instructions: 'Plan: {{context.plan}}. Page: {{context.frontend}}.',
        tools: ['lookup', 'refund', 'payout', 'locate'],
      },
    },
    tools: {
      lookup: tool('lookup'),
      refund: { ...tool('refund'), needsApproval: true, approval: { by: 'user' } },
      payout: { ...tool('payout'), needsApproval: true },
      locate: { kind: 'client', inputSchema: { type: 'object' } },
    },
  }
  return { config, executed }
}

/** A reply that says its first words, and the rest once it is released. */
export function heldReply(first: string, rest: string, more: Reply = {}) {
  const { promise, resolve: release } = Promise.withResolvers<void>()
  async function* chunks() {
    await promise
    yield rest
  }
  return { reply: { text: first, chunks: chunks(), ...more }, release }
}

export async function transcript(world: World): Promise<string[]> {
  const { data } = await world.get(`${SESSION}/messages`)
  return data.map(({ role, content }: { role: string; content: unknown }) =>
    typeof content === 'string' ? `${role}: ${content}` : role,
  )
}

export async function runStatuses(world: World): Promise<string[]> {
  const { data } = await world.get('/v1/runs')
  return data.map(({ status }: { status: string }) => status).toReversed()
}
