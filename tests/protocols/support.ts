import type { RunloreConfig } from '@runlore/cli'
import type { Reply } from '@runlore/testing'
import { createParser, type EventSourceMessage } from 'eventsource-parser'
import { expect, onTestFinished } from 'vitest'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import type { World } from '../support/world.ts'

export const USER = 'auth0|张三/1'
export const SESSION = `${userPath(USER)}/sessions/c1`

export const headersOf = (userId = USER) => ({
  authorization: `Bearer ${ADMIN_KEY}`,
  'runlore-user': encodeURIComponent(userId),
})

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` })

export async function tokenOf(world: World, more: object = {}, userId = USER): Promise<string> {
  return (await world.post(`${userPath(userId)}/tokens`, { agents: ['shop'], ...more })).token
}

/** Where a run of the app's own joins the chat. */
export const IN_CHAT = { agent: 'shop', userId: USER, sessionId: 'c1' }

export function replyAsPerson(world: Pick<World, 'post'>, content: string, id?: string) {
  const messages = [{ id, role: 'assistant', author: 'Maria', content }]
  return world.post(`${SESSION}/messages`, { messages })
}

/** Opens a live stream. Its frames are added as they come. */
export async function openStream(world: World, path: string, headers: Record<string, string>) {
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  const response = await world.send('GET', path, {
    headers: { accept: 'text/event-stream', ...headers },
    signal: stop.signal,
  })
  expect(response.status).toBe(200)
  const frames: EventSourceMessage[] = []
  const parser = createParser({ onEvent: (frame) => void frames.push(frame) })
  async function read() {
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) parser.feed(text)
  }
  return {
    frames,
    ended: read().catch(() => {}),
    text: () => frames.map(({ data }) => data).join(),
  }
}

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
