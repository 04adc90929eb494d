import {
  argumentsOf,
  inPieces,
  newId,
  REASONING_SIGNATURE,
  wholeText,
  type Answer,
} from './answer.ts'
import { openaiObjections } from './objections/openai.ts'
import { openaiChat } from './openai-chat.ts'
import type { ModelMessage } from './script.ts'
import { joinText, jsonOrText, type TextContent, type WireFormat } from './wire-format.ts'

type Item =
  | { type?: 'message'; role: 'system' | 'developer' | 'user' | 'assistant'; content: TextContent }
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'function_call_output'; call_id: string; output: TextContent }
  | { type: 'reasoning' | 'item_reference' }

interface Body {
  model: string
  stream?: boolean
  instructions?: string
  input: Item[]
  tools?: { name: string }[]
  text?: { format?: { name?: string } }
}

const FINAL = 'final_answer'

const INCOMPLETE_REASONS: Record<string, string> = {
  length: 'max_output_tokens',
  'content-filter': 'content_filter',
}

export const openaiResponses: WireFormat = {
  provider: 'openai',
  path: /^\/v1\/responses$/,
  keyHeader: 'authorization',

  read(raw) {
    const body = raw as Body
    const system = body.instructions ? [body.instructions] : []
    const messages: ModelMessage[] = []
    for (const item of body.input) {
      if (item.type === 'function_call') {
        const call = { id: item.call_id, name: item.name, input: jsonOrText(item.arguments) }
        const turn = assistantTurn(messages)
        turn.toolCalls = [...(turn.toolCalls ?? []), call]
      } else if (item.type === 'function_call_output') {
        messages.push({ role: 'tool', text: joinText(item.output), toolCallId: item.call_id })
      } else if ('role' in item) {
        const text = joinText(item.content)
        if (item.role === 'user') messages.push({ role: 'user', text })
        else if (item.role === 'assistant') assistantTurn(messages).text += text
        else system.push(text)
      }
    }
    return {
      model: body.model,
      stream: body.stream === true,
      system: system.join('\n'),
      messages,
      tools: (body.tools ?? []).map((tool) => tool.name),
      schemaName: body.text?.format?.name,
    }
  },

  objections: openaiObjections,
  tooLong: () => 'Your input exceeds the context window of this model.',

  async whole(answer, { model }) {
    const text = await wholeText(answer)
    const { commentary } = answer
    const output = [
      ...(answer.reasoning === undefined ? [] : [reasoningItem(answer.reasoning)]),
      ...(commentary ? [messageItem(newId('msg'), commentary, 'commentary')] : []),
      ...(text === undefined ? [] : [messageItem(newId('msg'), text, commentary && FINAL)]),
      ...answer.toolCalls.map(callItem),
    ]
    return { ...opening(model), ...ending(answer), output }
  },

  async *events(answer, { model }) {
    const response = opening(model)
    let output_index = 0
    const added = (item: object): object => ({
      type: 'response.output_item.added',
      output_index,
      item,
    })
    const done = (item: object): object => ({
      type: 'response.output_item.done',
      output_index: output_index++,
      item,
    })
    yield { type: 'response.created', response }
    if (answer.reasoning !== undefined) {
      const item = reasoningItem(answer.reasoning)
      const place = { item_id: item.id, output_index, summary_index: 0 }
      yield added({ type: 'reasoning', id: item.id })
      yield { type: 'response.reasoning_summary_part.added', ...place }
      for (const delta of inPieces(answer.reasoning)) {
        yield { type: 'response.reasoning_summary_text.delta', ...place, delta }
      }
      yield { type: 'response.reasoning_summary_part.done', ...place }
      yield done(item)
    }
    const { commentary } = answer
    const said = [
      { pieces: commentary && inPieces(commentary), phase: 'commentary' },
      { pieces: answer.text, phase: commentary && FINAL },
    ]
    for (const { pieces, phase } of said) {
      if (!pieces) continue
      const item_id = newId('msg')
      let text = ''
      yield added(messageItem(item_id, text, phase))
      for await (const delta of pieces) {
        text += delta
        yield { type: 'response.output_text.delta', item_id, output_index, delta }
      }
      yield done(messageItem(item_id, text, phase))
    }
    for (const call of answer.toolCalls) {
      const item = callItem(call)
      const place = { item_id: item.id, output_index }
      yield added({ ...item, arguments: '', status: 'in_progress' })
      let json = ''
      for await (const delta of argumentsOf(call)) {
        json += delta
        yield { type: 'response.function_call_arguments.delta', ...place, delta }
      }
      yield done({ ...item, arguments: json })
    }
    const end = ending(answer)
    yield { type: `response.${end.status}`, response: { ...response, ...end } }
  },

  error: (error) => openaiChat.error(error),
  errorEvent: (error) => ({ type: 'error', sequence_number: 0, ...openaiChat.error(error) }),
}

/** The text and calls of one turn arrive as separate items. */
function assistantTurn(messages: ModelMessage[]): ModelMessage {
  const last = messages.at(-1)
  if (last?.role === 'assistant') return last
  const turn: ModelMessage = { role: 'assistant', text: '' }
  messages.push(turn)
  return turn
}

type OutputItem = { id: string } & Record<string, unknown>

function reasoningItem(text: string): OutputItem {
  const summary = [{ type: 'summary_text', text }]
  return { type: 'reasoning', id: newId('rs'), encrypted_content: REASONING_SIGNATURE, summary }
}

function messageItem(id: string, text: string, phase: string | undefined): OutputItem {
  const content = [{ type: 'output_text', text, annotations: [] }]
  return { type: 'message', id, role: 'assistant', content, phase }
}

function callItem({ id, name, json }: Answer['toolCalls'][number]): OutputItem {
  const status = 'completed'
  return { type: 'function_call', id: newId('fc'), call_id: id, name, arguments: json, status }
}

function opening(model: string): object {
  return { id: newId('resp'), created_at: Math.floor(Date.now() / 1000), model }
}

function ending({ finishReason, usage }: Answer): { status: string } & Record<string, unknown> {
  const complete = finishReason === 'stop' || finishReason === 'tool-calls'
  const reason = INCOMPLETE_REASONS[finishReason] ?? finishReason
  return {
    status: complete ? 'completed' : 'incomplete',
    incomplete_details: complete ? null : { reason },
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      input_tokens_details: { cached_tokens: usage.cached },
      output_tokens_details: { reasoning_tokens: usage.reasoning },
    },
  }
}
