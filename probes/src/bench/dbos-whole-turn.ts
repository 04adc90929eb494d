// The streamed tool turn on DBOS, through the same provider package as Runlore's. It has no memory.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import type { LanguageModelV4Prompt, LanguageModelV4ToolCall } from '@ai-sdk/provider'
import { DBOS } from '@dbos-inc/dbos-sdk'
import { weather } from './models.ts'

export const DELTAS = 'deltas'
const GATHER_MS = 25

const model = createOpenAICompatible({
  name: 'compatible',
  baseURL: process.env['RUNLORE_COMPATIBLE_URL'] ?? '',
  includeUsage: true,
}).languageModel('chat')
const tools = [
  { type: 'function' as const, name: 'weather', inputSchema: weather.inputSchema as object },
]

interface Reply {
  text: string
  isStreamed: boolean
  call: LanguageModelV4ToolCall | undefined
}

/**
 * As in Runlore, the text is stored as it comes, so that a reader can join at any time. A reply that is
 * whole before its first piece is due is stored only as the step's result.
 */
async function ask(prompt: LanguageModelV4Prompt): Promise<Reply> {
  const reply: Reply = { text: '', isStreamed: false, call: undefined }
  let sent = 0
  let writing = Promise.resolve()
  let timer: NodeJS.Timeout | undefined
  function flush(): void {
    clearTimeout(timer)
    timer = undefined
    const text = reply.text.slice(sent)
    sent = reply.text.length
    reply.isStreamed = true
    if (text) writing = writing.then(() => DBOS.writeStream(DELTAS, text))
  }
  for await (const part of (await model.doStream({ prompt, tools })).stream) {
    if (part.type === 'error') throw part.error
    if (part.type === 'tool-call') reply.call = part
    if (part.type !== 'text-delta') continue
    reply.text += part.delta
    timer ??= setTimeout(flush, GATHER_MS)
  }
  if (reply.isStreamed) flush()
  clearTimeout(timer)
  await writing
  return reply
}

export async function wholeTurn(input: string): Promise<string> {
  const prompt: LanguageModelV4Prompt = [{ role: 'user', content: [{ type: 'text', text: input }] }]
  const { call } = await DBOS.runStep(() => ask(prompt), { name: 'model' })
  if (!call) throw new Error('The model has called no tool.')
  const value = JSON.stringify(await DBOS.runStep(async () => weather.execute(), { name: 'tool' }))
  const { toolCallId, toolName } = call
  prompt.push(
    {
      role: 'assistant',
      content: [{ type: 'tool-call', toolCallId, toolName, input: JSON.parse(call.input) }],
    },
    {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value } }],
    },
  )
  const { text, isStreamed } = await DBOS.runStep(() => ask(prompt), { name: 'model' })
  if (isStreamed) await DBOS.closeStream(DELTAS)
  return text
}
