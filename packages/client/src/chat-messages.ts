/** As much of the AI SDK's `UIMessage` as is needed here. */
export interface ChatMessage {
  id: string
  metadata?: unknown
  parts: { type: string; toolCallId?: string; state?: string }[]
}

/** Messages are in the order of these. */
export type Position = [turn: number, place: number]

/**
 * Puts a message from the server in its place. One whose position is not known, such as a greeting
 * or one that is still being sent, stays behind the message that it follows.
 */
export function withMessage<Message extends ChatMessage>(
  messages: Message[],
  update: Message,
  positions: ReadonlyMap<string, Position>,
): Message[] {
  const all = messages.some(({ id }) => id === update.id)
    ? messages.map((held) => (held.id === update.id ? merge(held, update) : held))
    : [...messages, update]
  let position: Position = [0, 0]
  return all
    .map((message) => ({ message, at: (position = positions.get(message.id) ?? position) }))
    .sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1])
    .map(({ message }) => message)
}

/** The page can be ahead of the server's copy: by a step that is being streamed, or by an answer. */
function merge<Message extends ChatMessage>(held: Message, update: Message): Message {
  const stepsOf = ({ parts }: Message): number =>
    parts.filter(({ type }) => type === 'step-start').length
  if (stepsOf(held) > stepsOf(update)) return held
  const parts = update.parts.map((part) => {
    const own = held.parts.findLast(({ toolCallId }) => toolCallId === part.toolCallId)
    return own && isAnswerTo(part.state, own.state) ? own : part
  })
  const metadata = { ...(held.metadata as object), ...(update.metadata as object) }
  return { ...update, metadata, parts }
}

function isAnswerTo(asked: string | undefined, state = ''): boolean {
  if (asked === 'approval-requested' && state === 'approval-responded') return true
  return (
    (asked === 'approval-requested' || asked === 'input-available') && state.startsWith('output-')
  )
}
