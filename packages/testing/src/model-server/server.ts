import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { countTokens } from './answer.ts'
import type { PromptCache } from './anthropic-cache.ts'
import { anthropic } from './anthropic.ts'
import { embeddingResponse, hashedEmbedding, readEmbeddingRequest } from './embeddings.ts'
import { google } from './google.ts'
import { openaiChat } from './openai-chat.ts'
import { openaiResponses } from './openai-responses.ts'
import type { EmbedScript, ModelRequest, ModelScript } from './script.ts'
import { sendError, sendJson, sendReply } from './send-reply.ts'
import { findUnpairedTool } from './tool-pairing.ts'
import type { WireFormat } from './wire-format.ts'

export interface ModelServer {
  /** Variables that point every built-in provider at this server. */
  env: Record<string, string>
  /** The base URL of every format, ending in `/v1`. */
  url: string
  /** Every chat request so far, refused ones included. */
  requests: ModelRequest[]
  script: ModelScript
  embed: EmbedScript
  /** The context window of OpenAI, Anthropic and Gemini. */
  windowTokens: number
  /** Files that can no longer be fetched. */
  expiredUrls: Set<string>
  close(): Promise<void>
}

const FORMATS = [openaiResponses, openaiChat, anthropic, google]

/** Starts a server on 127.0.0.1 that answers as the providers do, with what `script` returns. */
export async function startModelServer(
  script: ModelScript = () => ({ text: 'ok' }),
): Promise<ModelServer> {
  const cache: PromptCache = new Map()
  const http = createServer((incoming, response) => {
    const path = incoming.url?.split('?')[0] ?? ''
    const format = FORMATS.find((candidate) => candidate.path.test(path))
    const serve = async (): Promise<void> => {
      if (format) return serveChat(server, format, { incoming, response, path }, cache)
      if (path === '/v1/embeddings') return serveEmbeddings(server, { incoming, response, path })
      sendError(response, openaiChat, { status: 404, message: `No model API is at ${path}.` })
    }
    serve().catch((error: unknown) => {
      const message = `The model server's script failed: ${String(error)}`
      if (response.headersSent) response.destroy()
      else sendError(response, format ?? openaiChat, { status: 500, message })
    })
  })
  // The client closes idle connections, so that it never writes to one the server is closing.
  http.keepAliveTimeout = 0
  await once(http.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening')

  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`
  const server: ModelServer = {
    url,
    env: {
      RUNLORE_COMPATIBLE_URL: url,
      OPENAI_BASE_URL: url,
      OPENAI_API_KEY: 'scripted-openai-key',
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'scripted-anthropic-key',
      GOOGLE_GENERATIVE_AI_BASE_URL: url,
      GOOGLE_GENERATIVE_AI_API_KEY: 'scripted-google-key',
    },
    requests: [],
    script,
    embed: (texts) => texts.map((text) => hashedEmbedding(text)),
    windowTokens: 200_000,
    expiredUrls: new Set(),
    close: () =>
      new Promise((resolve) => {
        http.close(() => resolve())
        http.closeAllConnections()
      }),
  }
  return server
}

interface Exchange {
  incoming: IncomingMessage
  response: ServerResponse
  path: string
}

async function serveChat(
  server: ModelServer,
  format: WireFormat,
  exchange: Exchange,
  cache: PromptCache,
) {
  const { response } = exchange
  const request = await readRequest(format, exchange)
  server.requests.push(request)

  const key = format.keyHeader && String(request.headers[format.keyHeader] ?? '')
  if (key !== undefined && /^(Bearer)?\s*$/.test(key)) {
    return sendError(response, format, { status: 401, message: 'No API key was provided.' })
  }
  const [message] = objectionsTo(request, format, server)
  request.refusal = message
  if (message) return sendError(response, format, { status: 400, message })

  request.tokens = format.countInput?.(request, cache) ?? request.tokens
  const reply = await server.script(request)
  if ('status' in reply) sendError(response, format, reply)
  else await sendReply(response, format, request, reply)
}

function* objectionsTo(
  request: ModelRequest,
  format: WireFormat,
  server: ModelServer,
): Iterable<string> {
  const unpaired = findUnpairedTool(request.messages)
  if (unpaired) yield unpaired
  yield* format.objections?.(request) ?? []
  const { input } = request.tokens
  if (format.tooLong && input > server.windowTokens)
    yield format.tooLong(input, server.windowTokens)
  for (const url of server.expiredUrls) {
    if (JSON.stringify(request.body).includes(`"${url}"`)) yield `Error while downloading ${url}.`
  }
}

async function readRequest(format: WireFormat, exchange: Exchange): Promise<ModelRequest> {
  const { incoming, response, path } = exchange
  const hangUp = new AbortController()
  response.once('close', () => {
    if (!response.writableEnded) hangUp.abort()
  })
  const body = (await json(incoming)) as Record<string, unknown>
  const conversation = format.read(body, path)
  const { messages } = conversation
  const lastUser = messages.findLastIndex((message) => message.role === 'user')
  const results = messages.slice(lastUser + 1).filter((message) => message.role === 'tool')
  return {
    ...conversation,
    provider: format.provider,
    lastUserText: messages[lastUser]?.text ?? '',
    toolResults: results.map((message) => message.text),
    tokens: { input: countTokens([conversation.system, messages]), cached: 0, written: 0 },
    body,
    headers: incoming.headers,
    signal: hangUp.signal,
  }
}

async function serveEmbeddings(server: ModelServer, { incoming, response }: Exchange) {
  const { texts, model } = readEmbeddingRequest(await json(incoming))
  const reply = await server.embed(texts, model)
  if (Array.isArray(reply)) sendJson(response, 200, embeddingResponse(texts, reply))
  else sendError(response, openaiChat, reply)
}
