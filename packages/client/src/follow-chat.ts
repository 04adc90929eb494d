import type { AnsweredBy } from '@runlore/contracts'
import type { EventSourceMessage } from 'eventsource-parser'
import { type ChatMessage, type Position, withMessage } from './chat-messages.ts'
import { RunloreError } from './error.ts'
import { messagesOf } from './stream.ts'
import { type ClientOptions, createTransport, pause, route } from './transport.ts'

export interface FollowChatOptions<Message> extends Pick<ClientOptions, 'url' | 'fetch'> {
  agent: string
  /** The chat's id. */
  id: string
  /** An end user's token. A function is asked at the start, and whenever its token is refused. */
  token: string | (() => string | Promise<string>)
  /** Only if `token` is an API key. */
  userId?: string | undefined
  /** That of `useChat`. */
  setMessages: (update: (messages: Message[]) => Message[]) => void
  /** Told when the chat is handed to a person, or back. A chat begins with `agent`. */
  onAnsweredBy?: ((answeredBy: AnsweredBy) => void) | undefined
  /** Told of a refusal that trying again would not mend, after which nothing more comes. */
  onError?: ((error: Error) => void) | undefined
}

/** Through a restart of the API it tries a few times a second, and after a minute less often. */
const QUICK_TRIES = 200

/**
 * Loads a chat's messages, and keeps them up to date until the function that it returns is called.
 * It reconnects by itself, to any API process.
 */
export function followChat<Message extends ChatMessage>(
  options: FollowChatOptions<Message>,
): () => void {
  const stop = new AbortController()
  follow(options, stop.signal).catch((error: unknown) => {
    if (!stop.signal.aborted) (options.onError ?? console.error)(error as Error)
  })
  return () => stop.abort()
}

async function follow<Message extends ChatMessage>(
  options: FollowChatOptions<Message>,
  signal: AbortSignal,
): Promise<void> {
  const apply = createApplier(options)
  for await (const { event, data } of framesOf(options, signal)) apply(event, JSON.parse(data))
}

async function* framesOf<Message>(
  options: FollowChatOptions<Message>,
  signal: AbortSignal,
): AsyncGenerator<EventSourceMessage> {
  const { url, fetch, agent, id, token, userId } = options
  const path = route`/v1/chat/${agent}/${id}/updates`
  const user = userId === undefined ? undefined : { 'runlore-user': encodeURIComponent(userId) }
  let apiKey: string | undefined
  let refusals = 0
  let after = '0'

  for (let failures = 0; ; failures++) {
    try {
      apiKey ??= typeof token === 'string' ? token : await token()
      const headers = { ...user, accept: 'text/event-stream', 'last-event-id': after }
      const http = createTransport({ url, fetch, apiKey, maxRetries: 0 })
      const response = await http.send('GET', path, { headers, signal })
      refusals = 0
      for await (const frame of messagesOf(response, signal)) {
        signal.throwIfAborted()
        failures = 0
        if (!frame) continue
        yield frame
        after = frame.id ?? after
      }
    } catch (error) {
      const status = error instanceof RunloreError ? error.status : 503
      // The function may hand out the same old token once, before it makes a new one.
      const mayRenew = status === 401 && typeof token !== 'string' && ++refusals < 3
      if (mayRenew) apiKey = undefined
      else if (status < 500 && status !== 429) throw error
    }
    await pause(failures < QUICK_TRIES ? 1 : 5, signal)
  }
}

function createApplier<Message extends ChatMessage>({
  setMessages,
  onAnsweredBy,
}: FollowChatOptions<Message>): (event: string | undefined, data: unknown) => void {
  const positions = new Map<string, Position>()

  function remove(ids: Set<string>): void {
    for (const id of ids) positions.delete(id)
    setMessages((messages) => messages.filter(({ id }) => !ids.has(id)))
  }

  return (event, data) => {
    if (event === 'message') {
      const message = data as Message
      positions.set(message.id, (message.metadata as { position: Position }).position)
      setMessages((messages) => withMessage(messages, message, positions))
    } else if (event === 'removed') {
      remove(new Set([(data as { id: string }).id]))
    } else if (event === 'session') {
      onAnsweredBy?.((data as { answeredBy: AnsweredBy }).answeredBy)
    } else if (event === 'reset') {
      remove(new Set(positions.keys()))
      onAnsweredBy?.('agent')
    }
  }
}
