import { argumentsOf, inPieces, newId, wholeText, type Answer } from './answer.ts'
import {
  blocksOf,
  type Body,
  type Message,
  prefixHashes,
  signatureAfter,
} from './anthropic-body.ts'
import { useCache } from './anthropic-cache.ts'
import { anthropicObjections } from './objections/anthropic.ts'
import type { ModelMessage, ModelRequest } from './script.ts'
import {
  inferSchemaName,
  joinText,
  jsonOrText,
  type UnnamedSchema,
  type WireFormat,
} from './wire-format.ts'

/** For models without structured output, the client asks for JSON as a call to this tool. */
const JSON_TOOL = 'json'

const STOP_REASONS: Record<string, string> = {
  stop: 'end_turn',
  length: 'max_tokens',
  'tool-calls': 'tool_use',
  'content-filter': 'refusal',
}

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

export const anthropic: WireFormat = {
  provider: 'anthropic',
  path: /^\/v1\/messages$/,
  keyHeader: 'x-api-key',

  read(raw) {
    const body = raw as Body
    const schema = body.output_config?.format?.schema ?? jsonToolSchema(body)
    return {
      model: body.model,
      stream: body.stream === true,
      system: joinText(body.system),
      messages: body.messages.flatMap(readMessage),
      tools: (body.tools ?? []).map((tool) => tool.name).filter((name) => name !== JSON_TOOL),
      schemaName: schema && inferSchemaName(schema),
    }
  },

  objections: anthropicObjections,
  tooLong: (tokens, limit) => `prompt is too long: ${tokens} tokens > ${limit} maximum`,
  countInput: ({ body }, cache) => useCache(cache, body as unknown as Body),

  async whole(scripted, request) {
    const answer = await withJsonTool(scripted, request)
    const { reasoning: thinking, toolCalls } = answer
    const text = await wholeText(answer)
    const signature = signatureOf(request)
    const content = [
      ...(thinking === undefined ? [] : [{ type: 'thinking', thinking, signature }]),
      ...(text === undefined ? [] : [{ type: 'text', text }]),
      ...toolCalls.map(({ id, name, json }) => ({
        type: 'tool_use',
        id,
        name,
        input: jsonOrText(json || '{}'),
      })),
    ]
    return { ...opening(answer, request), content, stop_reason: stopReason(answer) }
  },

  async *events(scripted, request) {
    const answer = await withJsonTool(scripted, request)
    let index = 0
    const start = (content_block: object): object => ({
      type: 'content_block_start',
      index,
      content_block,
    })
    const add = (delta: object): object => ({ type: 'content_block_delta', index, delta })
    const stop = (): object => ({ type: 'content_block_stop', index: index++ })

    yield { type: 'message_start', message: { ...opening(answer, request), content: [] } }
    if (answer.reasoning !== undefined) {
      yield start({ type: 'thinking', thinking: '' })
      for (const thinking of inPieces(answer.reasoning)) {
        yield add({ type: 'thinking_delta', thinking })
      }
      yield add({ type: 'signature_delta', signature: signatureOf(request) })
      yield stop()
    }
    if (answer.text) {
      yield start({ type: 'text', text: '' })
      for await (const text of answer.text) yield add({ type: 'text_delta', text })
      yield stop()
    }
    for (const call of answer.toolCalls) {
      yield start({ type: 'tool_use', id: call.id, name: call.name, input: {} })
      for await (const partial_json of argumentsOf(call)) {
        yield add({ type: 'input_json_delta', partial_json })
      }
      yield stop()
    }
    yield {
      type: 'message_delta',
      delta: { stop_reason: stopReason(answer), stop_sequence: null },
      usage: { output_tokens: answer.usage.output },
    }
    yield { type: 'message_stop' }
  },

  error({ status, message }) {
    const type = ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error')
    return { type: 'error', error: { type, message } }
  },
}

function signatureOf({ body }: ModelRequest): string {
  return signatureAfter(prefixHashes(body as unknown as Body).at(-1))
}

/** Tool results travel in a user message, ahead of whatever the user says next. */
function readMessage(message: Message): ModelMessage[] {
  const blocks = blocksOf(message)
  const results = blocks
    .filter((block) => block.type === 'tool_result')
    .map((block): ModelMessage => {
      return { role: 'tool', text: joinText(block.content), toolCallId: block.tool_use_id }
    })
  if (results.length > 0 && results.length === blocks.length) return results
  const text = joinText(blocks.filter((block) => block.type === 'text'))
  const toolCalls = blocks
    .filter((block) => block.type === 'tool_use')
    .map(({ id, name, input }) => ({ id, name, input }))
  return [...results, { role: message.role, text, ...(toolCalls.length > 0 && { toolCalls }) }]
}

function jsonToolSchema(body: Partial<Body>): UnnamedSchema | undefined {
  return body.tools?.find((tool) => tool.name === JSON_TOOL)?.input_schema
}

async function withJsonTool(answer: Answer, request: ModelRequest): Promise<Answer> {
  if (!jsonToolSchema(request.body) || answer.toolCalls.length > 0) return answer
  const call = { id: newId('toolu'), name: JSON_TOOL, json: (await wholeText(answer)) ?? '' }
  const finishReason = answer.finishReason === 'stop' ? 'tool-calls' : answer.finishReason
  return { ...answer, text: undefined, toolCalls: [call], finishReason }
}

function opening({ usage }: Answer, { model }: ModelRequest): object {
  return {
    type: 'message',
    id: newId('msg'),
    role: 'assistant',
    model,
    usage: {
      input_tokens: usage.input - usage.cached - usage.written,
      cache_creation_input_tokens: usage.written,
      cache_read_input_tokens: usage.cached,
      output_tokens: usage.output,
    },
  }
}

function stopReason({ finishReason }: Answer): string {
  return STOP_REASONS[finishReason] ?? finishReason
}
