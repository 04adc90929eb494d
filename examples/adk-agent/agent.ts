// An ADK agent whose sessions, state and memory are kept in Runlore. See README.md.
import { FunctionTool, LlmAgent, PRELOAD_MEMORY, Runner, stringifyContent } from '@google/adk'
import { RunloreMemoryService, RunloreSessionService } from 'runlore/adk'
import { z } from 'zod'

const [sessionId, text] = process.argv.slice(2)
if (!sessionId || !text) throw new Error('Usage: node agent.ts SESSION TEXT')

const addToList = new FunctionTool({
  name: 'add_to_list',
  description: "Adds an item to the user's shopping list.",
  parameters: z.object({ item: z.string() }),
  execute({ item }, context) {
    // A `user:` key is shared by all of this user's sessions.
    const list = [...(context?.state.get<string[]>('user:list') ?? []), item]
    context?.state.set('user:list', list)
    return { list }
  },
})

const agent = new LlmAgent({
  name: 'shopper',
  model: 'gemini-flash-latest',
  instruction: 'You help with groceries. The shopping list: {user:list?}',
  tools: [addToList, PRELOAD_MEMORY],
})

// Both read RUNLORE_URL and RUNLORE_API_KEY.
const sessionService = new RunloreSessionService()
const memoryService = new RunloreMemoryService()
const runner = new Runner({ appName: 'groceries', agent, sessionService, memoryService })

const key = { appName: 'groceries', userId: 'ada', sessionId }
await sessionService.getOrCreateSession(key)
const newMessage = { role: 'user', parts: [{ text }] }
for await (const event of runner.runAsync({ ...key, newMessage })) {
  if (event.errorMessage) throw new Error(event.errorMessage)
  const reply = stringifyContent(event)
  if (reply) console.log(reply)
}

const session = await sessionService.getSession(key)
if (session) await memoryService.addSessionToMemory(session)
