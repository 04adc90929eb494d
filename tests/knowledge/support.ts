import type { RunloreConfig } from '@runlore/cli'
import type { Passage } from '@runlore/contracts'
import { hashedEmbedding } from '@runlore/testing'
import { startWorld, type World, type WorldOptions } from '../support/world.ts'

export const HELP = '/v1/spaces/help'

export const BILLING = `# Billing

We bill on the first of the month.

## Refunds

A refund reaches your card within five working days.

## Invoices

Invoices are sent by email, as PDF.
`

export const pathOf = (space: string, id: string) =>
  `/v1/spaces/${encodeURIComponent(space)}/documents/${encodeURIComponent(id)}`

export function verbsOf(world: Pick<World, 'ok' | 'post'>) {
  const search = async (query: string, more: object = {}, space = 'help'): Promise<Passage[]> =>
    (await world.post(`/v1/spaces/${encodeURIComponent(space)}/search`, { query, ...more })).data
  return {
    put: (id: string, body: string | object, space = 'help') =>
      world.ok('PUT', pathOf(space, id), typeof body === 'string' ? { text: body } : body),
    search,
    found: async (...asked: Parameters<typeof search>) =>
      (await search(...asked)).map(({ content }) => content),
  }
}

/** A world with the verbs of these tests. `embedded` has every text that the embedder is sent. */
export async function startKnowledge(config: RunloreConfig = {}, options: WorldOptions = {}) {
  const world = await startWorld(config, options)
  const embedded: string[] = []
  world.model.embed = (texts) => {
    embedded.push(...texts)
    return texts.map((text) => hashedEmbedding(text, 512))
  }
  return { ...world, ...verbsOf(world), embedded }
}

/** Paragraphs of about 300 bytes, each with a word of its own. */
export const paragraphs = (count: number, tag = 'old') =>
  Array.from({ length: count }, (_, n) =>
    `Clause k${n} is ${tag}. ${'It binds both sides. '.repeat(14)}`.trim(),
  )
