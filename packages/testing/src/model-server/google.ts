import { inPieces, REASONING_SIGNATURE, wholeText, type Answer } from './answer.ts'
import { googleObjections } from './objections/google.ts'
import type { ModelMessage } from './script.ts'
import {
  inferSchemaName,
  joinText,
  jsonOrText,
  type UnnamedSchema,
  type WireFormat,
} from './wire-format.ts'

interface Part {
  text?: string
  thought?: boolean
  functionCall?: { id?: string; name: string; args: unknown }
  functionResponse?: { id?: string; name: string; response: { content?: unknown; error?: unknown } }
}

interface Content {
  role: 'user' | 'model'
  parts: Part[]
}

interface Body {
  systemInstruction?: { parts: Part[] }
  contents: Content[]
  tools?: { functionDeclarations?: { name: string }[] }[]
  generationConfig?: { responseJsonSchema?: UnnamedSchema }
}

const PATH = /^\/v1(?:beta)?\/models\/(.+):(generateContent|streamGenerateContent)$/

const FINISH_REASONS: Record<string, string> = {
  stop: 'STOP',
  length: 'MAX_TOKENS',
  'tool-calls': 'STOP',
  'content-filter': 'SAFETY',
}

const ERROR_STATUSES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
}

export const google: WireFormat = {
  provider: 'google',
  path: PATH,
  keyHeader: 'x-goog-api-key',

  read(raw, path) {
    const body = raw as Body
    const [, model = '', method] = PATH.exec(path) ?? []
    const schema = body.generationConfig?.responseJsonSchema
    const functions = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? [])
    return {
      model: decodeURIComponent(model),
      stream: method === 'streamGenerateContent',
      system: joinText(body.systemInstruction?.parts),
      messages: body.contents.flatMap(readContent),
      tools: functions.map((declaration) => declaration.name),
      schemaName: schema && inferSchemaName(schema),
    }
  },

  objections: googleObjections,
  tooLong: (tokens, limit) =>
    `The input token count (${tokens}) exceeds the maximum number of tokens allowed (${limit}).`,

  async whole(answer) {
    const text = await wholeText(answer)
    return lastChunk(answer, [
      ...(answer.reasoning === undefined ? [] : [thought(answer.reasoning)]),
      ...(text === undefined ? [] : [{ text }]),
      ...calls(answer),
    ])
  },

  async *events(answer) {
    const chunk = (part: object): object => ({
      candidates: [{ content: { role: 'model', parts: [part] } }],
    })
    for (const piece of inPieces(answer.reasoning ?? '')) yield chunk(thought(piece))
    for await (const text of answer.text ?? []) yield chunk({ text })
    yield lastChunk(answer, calls(answer))
  },

  error({ status: code, message, retryDelay }) {
    const status = ERROR_STATUSES[code] ?? (code >= 500 ? 'INTERNAL' : 'INVALID_ARGUMENT')
    const details = retryDelay && [
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
    ]
    return { error: { code, message, status, details } }
  },
}

/** Ids are optional in this format; without them, calls and results pair by name. */
function readContent({ role, parts }: Content): ModelMessage[] {
  const results = parts
    .flatMap((part) => part.functionResponse ?? [])
    .map(({ id, name, response }): ModelMessage => {
      const value = response.content ?? response.error ?? response
      const text = typeof value === 'string' ? value : JSON.stringify(value)
      return { role: 'tool', text, toolCallId: id ?? name }
    })
  if (results.length > 0 && results.length === parts.length) return results
  const toolCalls = parts
    .flatMap((part) => part.functionCall ?? [])
    .map(({ id, name, args }) => ({ id: id ?? name, name, input: args }))
  const message: ModelMessage = {
    role: role === 'model' ? 'assistant' : 'user',
    text: joinText(parts.filter((part) => !part.thought)),
    ...(toolCalls.length > 0 && { toolCalls }),
  }
  return [...results, message]
}

function thought(text: string): object {
  return { text, thought: true, thoughtSignature: REASONING_SIGNATURE }
}

function calls(answer: Answer): object[] {
  return answer.toolCalls.map(({ id, name, json }, index) => ({
    functionCall: { id, name, args: jsonOrText(json || '{}') },
    thoughtSignature: index === 0 ? REASONING_SIGNATURE : undefined,
  }))
}

function lastChunk({ finishReason, usage }: Answer, parts: object[]): object {
  const content = { role: 'model', parts }
  return {
    candidates: [{ content, finishReason: FINISH_REASONS[finishReason] ?? finishReason }],
    usageMetadata: {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output - usage.reasoning,
      thoughtsTokenCount: usage.reasoning,
      totalTokenCount: usage.input + usage.output,
    },
  }
}
