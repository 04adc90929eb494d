import { createEvent, type CreateEventParams } from '@google/adk'
import {
  RunloreMemoryService,
  RunloreSessionService,
  type SessionServiceOptions,
} from '@runlore/adk'
import { ADMIN_KEY } from '../support/client.ts'

export const ada = { appName: 'default', userId: 'ada' }

export function servicesAt({ url }: { url: string }, options: SessionServiceOptions = {}) {
  const connection = { url, apiKey: ADMIN_KEY }
  const sessions = new RunloreSessionService({ ...connection, ...options })
  const memory = new RunloreMemoryService(connection)
  async function recall(query: string, user = ada) {
    const { memories } = await memory.searchMemory({ ...user, query })
    return memories.map((each) => each.content.parts?.[0]?.text)
  }
  return { sessions, memory, recall }
}

export const said = (text: string, rest: CreateEventParams = {}) =>
  createEvent({ author: 'user', content: { role: 'user', parts: [{ text }] }, ...rest })
