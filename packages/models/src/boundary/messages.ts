import type { StoredMessage } from '../stored-prompt.ts'
import { type Adapt, said, type Spoken } from './rule.ts'

export const dropBlanks: Adapt = ({ prompt }) => ({
  prompt: prompt.flatMap((message): StoredMessage[] => {
    if (message.role === 'system') return message.content.trim() ? [message] : []
    const content = message.content.filter((part) => part.type !== 'text' || part.text.trim())
    if (content.length > 0) return [{ ...message, content }]
    // Without its user message, a prompt would ask the model to continue its own last reply.
    return message.role === 'user' ? [{ ...message, ...said('user', '(empty)') }] : []
  }),
})

/** History can start with a reply, or have two in a row, when what the user said is erased. */
export const openWithUser: Adapt = ({ prompt }) => ({
  prompt: merge(withOpening(prompt), ['assistant']),
})

/** Undefined if they alternate already. */
export const alternateRoles: Adapt = ({ prompt }) => {
  const merged = merge(withOpening(prompt), ['user', 'assistant'])
  const answered = merged.flatMap((message, index) =>
    message.role === 'user' && merged[index - 1]?.role === 'tool'
      ? [said('assistant', '(interrupted)'), message]
      : [message],
  )
  const isSame = answered.length === prompt.length && answered.every((m, i) => m === prompt[i])
  return isSame ? undefined : { prompt: answered }
}

function withOpening(prompt: StoredMessage[]): StoredMessage[] {
  const first = prompt.findIndex(({ role }) => role !== 'system')
  if (prompt[first]?.role !== 'assistant') return prompt
  return prompt.toSpliced(first, 0, said('user', '(start of the conversation)'))
}

function merge(prompt: StoredMessage[], roles: Spoken['role'][]): StoredMessage[] {
  const merged: StoredMessage[] = []
  for (const message of prompt) {
    const last = merged.at(-1)
    if (message.role !== 'system' && last?.role === message.role && roles.includes(last.role)) {
      // Servers join a message's texts with nothing between them.
      const parted = message.content.map((part, index) =>
        index === 0 && part.type === 'text' ? { ...part, text: `\n\n${part.text}` } : part,
      )
      merged[merged.length - 1] = { ...last, ...message, content: [...last.content, ...parted] }
    } else {
      merged.push(message)
    }
  }
  return merged
}
