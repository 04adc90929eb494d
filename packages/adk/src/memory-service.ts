import type {
  BaseMemoryService,
  SearchMemoryRequest,
  SearchMemoryResponse,
  Session,
} from '@google/adk'
import { connect, type ConnectionOptions, type InApp, isId, unlessMissing } from './connection.ts'
import { toWords } from './events.ts'

export interface MemoryServiceOptions extends ConnectionOptions {
  /** The most memories that a search returns. */
  limit?: number
  /** The kinds of item that a search returns. The default is all. */
  kinds?: ('fact' | 'message' | 'episode')[]
}

const BATCH = 100

/** ADK's memory on Runlore's facts, messages and episodes. It works with any session service. */
export class RunloreMemoryService implements BaseMemoryService {
  private readonly inApp: InApp
  private readonly search: Pick<MemoryServiceOptions, 'limit' | 'kinds'>

  constructor({ limit, kinds, ...options }: MemoryServiceOptions = {}) {
    this.inApp = connect(options)
    this.search = { limit, kinds }
  }

  /** Remembers what Runlore has of the session's events, and records the others first. */
  async addSessionToMemory(session: Session): Promise<void> {
    const ref = { userId: session.userId, sessionId: session.id }
    const messages = session.events
      .filter((event) => !event.partial)
      .map((event, index) => ({ ...toWords(event), id: event.id || `event-${index}` }))
      .filter((message) => message.content)
    if (messages.length === 0) return

    await this.inApp(session.appName, async ({ sessions }) => {
      const messageIds = messages.map(({ id }) => id)
      const known = await sessions.remember(ref, { messageIds }).catch(unlessMissing)
      const unknown = new Set(known?.unknown ?? messageIds)
      if (unknown.size === 0) return
      const missing = messages.filter(({ id }) => unknown.has(id))
      for (let start = 0; start < missing.length; start += BATCH) {
        const batch = missing.slice(start, start + BATCH)
        await sessions.record(ref, { messages: batch, memory: 'none' })
      }
      await sessions.remember(ref, { messageIds: [...unknown] })
    })
  }

  async searchMemory(request: SearchMemoryRequest): Promise<SearchMemoryResponse> {
    const { appName, userId, query } = request
    if (!query.trim() || !isId(userId)) return { memories: [] }
    const found = await this.inApp(appName, ({ memory }) =>
      memory.search(userId, { ...this.search, query }),
    )
    return {
      memories: found.data.map(({ role, author, content, at }) => ({
        content: { role: role === 'assistant' ? 'model' : 'user', parts: [{ text: content }] },
        author: author ?? role,
        timestamp: at,
      })),
    }
  }
}
