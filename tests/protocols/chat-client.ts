import {
  AbstractChat,
  type ChatInit,
  type ChatState,
  DefaultChatTransport,
  type HttpChatTransportInitOptions,
  type UIMessage,
  validateUIMessages,
} from 'ai'
import { onTestFinished } from 'vitest'
import {
  followChat,
  prepareChatRequest,
  type FollowChatOptions,
} from '../../packages/client/src/index.ts'
import type { World } from '../support/world.ts'
import { bearer, headersOf } from './support.ts'

/** What `useChat` wraps, with plain state in the place of React's. */
export class Chat extends AbstractChat<UIMessage> {
  constructor(
    world: Pick<World, 'url'>,
    { messages = [], ...init }: ChatInit<UIMessage> = {},
    options: HttpChatTransportInitOptions<UIMessage> = {},
  ) {
    const state: ChatState<UIMessage> = {
      status: 'ready',
      error: undefined,
      messages,
      pushMessage: (message) => void (state.messages = [...state.messages, message]),
      popMessage: () => void (state.messages = state.messages.slice(0, -1)),
      replaceMessage: (index, message) =>
        void (state.messages = state.messages.with(index, structuredClone(message))),
      snapshot: (thing) => structuredClone(thing),
    }
    const api = `${world.url}/v1/chat/shop`
    const transport = new DefaultChatTransport({ api, headers: headersOf(), ...options })
    super({ id: 'c1', transport, ...init, state })
  }
}

/** A page as the docs make it: a token, a transport that sends one message, and live updates. */
export function openTab(
  { url }: Pick<World, 'url'>,
  token: string,
  init: ChatInit<UIMessage> = {},
  following: Partial<FollowChatOptions<UIMessage>> = {},
) {
  const told: unknown[] = []
  const chat = new Chat(
    { url },
    { onData: ({ data }) => void told.push(data), ...init },
    {
      headers: bearer(token),
      prepareSendMessagesRequest: prepareChatRequest,
    },
  )
  const stop = followChat<UIMessage>({
    url,
    agent: 'shop',
    id: 'c1',
    token,
    setMessages: (update) => void (chat.messages = update(chat.messages)),
    onAnsweredBy: (answeredBy) => void told.push(answeredBy),
    onError: (error) => void told.push(error),
    ...following,
  })
  onTestFinished(stop)
  return { chat, told, texts: () => chat.messages.flatMap(shown) }
}

export const said = (id: string, role: UIMessage['role'], text: string): UIMessage => ({
  id,
  role,
  parts: [{ type: 'text', text }],
})

export async function history(
  world: World,
  headers: Record<string, string> = headersOf(),
): Promise<UIMessage[]> {
  const { body } = await world.call('GET', '/v1/chat/shop/c1', { headers })
  return body.data.length > 0 ? validateUIMessages({ messages: body.data }) : []
}

/** What a page would show of a message. */
export function shown(message: UIMessage | undefined): string[] {
  return (message?.parts ?? []).flatMap((part) => {
    if (part.type === 'text') return part.text
    if (part.type === 'reasoning') return `(${part.text})`
    if (part.type === 'file') return part.url
    return 'toolCallId' in part ? `${part.type} ${part.state}` : []
  })
}

export const outline = (messages: UIMessage[]) => messages.map((each) => [each.id, ...shown(each)])

export function approvalIds(message: UIMessage | undefined): string[] {
  return (message?.parts ?? []).flatMap((part) =>
    'approval' in part && part.approval ? part.approval.id : [],
  )
}
