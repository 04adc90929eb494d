interface SentMessage {
  id: string
  role: string
  parts: object[]
}

interface ChatRequest {
  id: string
  messages: SentMessage[]
  trigger: string
  messageId: string | undefined
}

/**
 * A `prepareSendMessagesRequest` for `DefaultChatTransport` that sends only what may be new. Runlore has
 * the history, and by default every request carries all of it, with its attachments.
 */
export function prepareChatRequest({ id, messages, trigger, messageId }: ChatRequest): {
  body: ChatRequest
} {
  const last = messages.find((each) => each.id === messageId) ?? messages.at(-1)
  // The user may have answered a call, and written on before that was sent.
  const asked = messages.findLast(({ parts }) => parts.some((part) => 'toolCallId' in part))
  const sent = messages.filter((each) => each === last || (each === asked && last?.role === 'user'))
  return { body: { id, messages: sent, trigger, messageId } }
}
