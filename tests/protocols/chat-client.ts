import {
  AbstractChat,
  type ChatInit,
  type ChatState,
  DefaultChatTransport,
  type HttpChatTransportInitOptions,
  type UIMessage,
  validateUIMessages,
} from 'ai'
import type { World } from '../support/world.ts'
import { headersOf } from './support.ts'

/** What `useChat` wraps, with plain state in the place of React's. */
export class Chat extends AbstractChat<UIMessage> {
  constructor(
    world: World,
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

export async function history(world: World): Promise<UIMessage[]> {
  const { body } = await world.call('GET', '/v1/chat/shop/c1', { headers: headersOf() })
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
