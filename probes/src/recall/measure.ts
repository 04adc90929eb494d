import { setTimeout as sleep } from 'node:timers/promises'
import type { MemoryStatus, SearchResult } from '@runlore/contracts'
import { createBm25 } from './bm25.ts'
import type { Conversation } from './locomo.ts'

export type { Conversation }

export const CUTS = [3, 5, 10, 20]

export type Call = <T>(method: string, path: string, body?: object) => Promise<T>

export interface Recall {
  questions: number
  /** For each of CUTS, the mean share of a question's evidence turns among that many results. */
  runlore: number[]
  bm25: number[]
  degraded: string[]
}

/** One user a conversation, and one message a turn. No chat model is called. */
export async function measureRecall(
  call: Call,
  conversations: Conversation[],
  userPrefix: string,
): Promise<Recall> {
  const shares = { runlore: [] as number[][], bm25: [] as number[][] }
  const degraded = new Set<string>()
  for (const [index, conversation] of conversations.entries()) {
    const user = `/v1/users/${userPrefix}${index}`
    await load(call, user, conversation)
    const turns = conversation.sessions.flatMap((session) => session.turns)
    const bm25 = createBm25(
      turns.map(({ id, speaker, text }) => ({ id, text: `${speaker}: ${text}` })),
    )

    for (const { text: query, evidence } of conversation.questions) {
      const body = { query, kinds: ['message'], limit: Math.max(...CUTS) }
      const result = await call<SearchResult>('POST', `${user}/memories/search`, body)
      for (const reason of result.degraded) degraded.add(reason)
      shares.runlore.push(
        sharesFound(
          evidence,
          result.data.map(({ id }) => id),
        ),
      )
      shares.bm25.push(sharesFound(evidence, bm25(query)))
    }
    await call('DELETE', user)
  }
  return {
    questions: shares.bm25.length,
    runlore: means(shares.runlore),
    bm25: means(shares.bm25),
    degraded: Array.from(degraded),
  }
}

const MESSAGES_PER_REQUEST = 1000
const STALL_MS = 120_000
/** Any other speaker is an author. */
const ROLES = new Set(['user', 'assistant'])

async function load(call: Call, user: string, { sessions }: Conversation): Promise<void> {
  for (const { id, at, turns } of sessions) {
    const messages = turns.map((turn) => ({
      id: turn.id,
      ...(ROLES.has(turn.speaker)
        ? { role: turn.speaker }
        : { role: 'user', author: turn.speaker || undefined }),
      content: turn.caption ? `${turn.text} [image: ${turn.caption}]` : turn.text,
      createdAt: at,
    }))
    for (let from = 0; from < messages.length; from += MESSAGES_PER_REQUEST) {
      const body = { messages: messages.slice(from, from + MESSAGES_PER_REQUEST), memory: 'index' }
      await call('POST', `${user}/sessions/${id}/messages`, body)
    }
  }
  for (let before = Infinity, movedAt = Date.now(); ; await sleep(100)) {
    const status = await call<MemoryStatus>('GET', `${user}/memories/status`)
    const left = status.awaitingIndexing + status.awaitingEmbedding
    if (left === 0) return
    if (left < before) [before, movedAt] = [left, Date.now()]
    if (Date.now() - movedAt > STALL_MS)
      throw new Error('Indexing has stalled. "runlore outbox list" may say why.')
  }
}

function sharesFound(evidence: string[], ranking: string[]): number[] {
  const wanted = new Set(evidence)
  return CUTS.map(
    (cut) => ranking.slice(0, cut).filter((id) => wanted.has(id)).length / wanted.size,
  )
}

function means(rows: number[][]): number[] {
  return CUTS.map(
    (_, column) => rows.reduce((sum, row) => sum + (row[column] ?? 0), 0) / rows.length,
  )
}
