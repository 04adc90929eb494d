import { cutText, type PromptInputs, textOf } from '@runlore/contracts'
import type { StoredMessage, StoredPart } from '@runlore/models'
import { contentOf, filesOf, type MessageRow } from '@runlore/sessions'
import { readUpTo } from '../progress.ts'
import { nameOnly, withNamesOnly } from './files.ts'
import { sum } from './size.ts'
import { stepMessages, stepsOf } from './steps.ts'
import { turnMessages } from './turn.ts'

type Window = NonNullable<PromptInputs['history']>

/** Earlier turns of the session, as the model is shown them. */
export function historyMessages(
  turns: MessageRow[][],
  { tokens, plain }: Window,
  fileTurns: number,
): StoredMessage[] {
  // A run that was only accepted with its history as plain text has settled that for later ones.
  const firstRich = plain ? turns.length : turns.findLastIndex(hadPlainHistory)
  return turns.flatMap((turn, index) => {
    const told = index < firstRich ? wordsOf(turn, tokens) : turnOf(turn, tokens)
    const messages = index < turns.length - fileTurns ? withNamesOnly(told) : told
    // The last but one is where the previous turn's history ended, which a cache may still hold.
    const last = index >= turns.length - 2 ? messages.at(-1) : undefined
    return last ? messages.with(-1, { ...last, cachePoint: true }) : messages
  })
}

function hadPlainHistory(turn: MessageRow[]): boolean {
  return turn.some((row) => row.type === 'model.completed' && row.data.prompt?.history?.plain)
}

function turnOf(turn: MessageRow[], tokens: number): StoredMessage[] {
  const steps = stepsOf(turn)
  // An input that was never answered may hold the very file that the provider refused.
  if (steps.length === 0 || sizeOf(turn) > tokens) return wordsOf(turn, tokens)
  return turnMessages(
    turn,
    steps.map((step) => ({ readUpTo: readUpTo(step.reply), messages: stepMessages(step) })),
  )
}

function sizeOf(messages: MessageRow[]): number {
  return sum(messages.map((message) => message.tokens))
}

/**
 * No thinking or tool calls, and of files only their names. A call recorded elsewhere has no result
 * that would be accepted.
 */
function wordsOf(turn: MessageRow[], tokens: number): StoredMessage[] {
  const spoken = turn.filter((message) => message.type !== 'tool.completed')
  const maxChars = sizeOf(spoken) <= tokens ? Infinity : Math.floor((tokens * 2) / spoken.length)
  return spoken.flatMap((message): StoredMessage[] => {
    const words = textOf(contentOf(message))
    const text = speakerOf(message) + shorten(words, maxChars)
    const said: StoredPart[] = words ? [{ type: 'text', text }] : []
    const content = [...said, ...filesOf(message).map(nameOnly)]
    const role = message.role === 'assistant' ? 'assistant' : 'user'
    return content.length > 0 ? [{ role, content }] : []
  })
}

/** Providers have no place for an author, nor for other roles in the middle of a conversation. */
function speakerOf(message: MessageRow): string {
  const { role } = message
  const author = message.type === 'message.recorded' ? message.content?.author : undefined
  const name = author === role ? undefined : author?.replace(/\s+/g, ' ').trim()
  if (role === 'user' || role === 'assistant') return name ? `[${name}] ` : ''
  return name ? `[${role} message from ${name}] ` : `[${role} message] `
}

function shorten(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${cutText(text, maxChars)}\n[The rest is truncated.]`
}
