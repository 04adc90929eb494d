import type { OnDelta } from '../collect-stream.ts'
import type { StoredPart } from '../stored-prompt.ts'
import type { Adapt } from './rule.ts'

const OPEN = '<think>'
const CLOSE = '</think>'
/** Not where the tag is spoken of: between spaces or quotes, as in "end with `</think>`". */
const CLOSE_AS_TAG = /(?<![ `'"(])<\/think>|<\/think>(?![ `'".,:;?)]|$)/

/**
 * The AI SDK's extractReasoningMiddleware must be told beforehand whether the opening tag will be
 * missing, and it also cuts the tags out of an answer that is about them.
 */
export const separateThinkTags: Adapt = ({ onDelta }, { api }) => ({
  onDelta: withThoughtsApart(onDelta),
  back(reply) {
    const first = reply.content.find((part) => part.type === 'text')
    const found = first && split(first.text, api === 'other' || api === 'openai')
    if (!first || !found) return reply
    const providerOptions = { runlore: { inTags: true } }
    const parts: StoredPart[] = [
      { type: 'reasoning', text: found.thoughts, providerOptions },
      { ...first, text: found.answer.trimStart() },
    ]
    const filled = parts.filter((part) => 'text' in part && part.text)
    const content = reply.content.flatMap((part) => (part === first ? filled : part))
    return { ...reply, content, answer: undefined }
  },
})

function split(
  text: string,
  mayLackOpening: boolean,
): { thoughts: string; answer: string } | undefined {
  const isOpened = text.trimStart().startsWith(OPEN)
  const end = isOpened ? text.indexOf(CLOSE) : mayLackOpening ? unopenedEnd(text) : -1
  if (end === -1 && !isOpened) return undefined
  const start = isOpened ? text.indexOf(OPEN) + OPEN.length : 0
  if (end === -1) return { thoughts: text.slice(start), answer: '' }
  return { thoughts: text.slice(start, end), answer: text.slice(end + CLOSE.length) }
}

function unopenedEnd(text: string): number {
  const end = text.includes(CLOSE) ? text.search(CLOSE_AS_TAG) : -1
  if (end === -1) return -1
  const before = text.slice(0, end)
  const isInCode = before.split('```').length % 2 === 0
  return isInCode || before.includes(OPEN) || isJson(text) ? -1 : end
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** Thoughts with no opening tag cannot be told from an answer yet. The step's event corrects that. */
function withThoughtsApart(onDelta: OnDelta): OnDelta {
  let state: 'start' | 'thoughts' | 'gap' | 'answer' = 'start'
  let held = ''
  return (kind, text, call) => {
    if (kind !== 'text' || state === 'answer') return onDelta(kind, text, call)
    held += text
    if (state === 'start') {
      const start = held.trimStart()
      if (start.length < OPEN.length && OPEN.startsWith(start)) return
      state = start.startsWith(OPEN) ? 'thoughts' : 'answer'
      if (state === 'answer') return onDelta('text', held)
      held = start.slice(OPEN.length)
    }
    if (state === 'thoughts') {
      const end = held.indexOf(CLOSE)
      // The closing tag may come in pieces.
      const sure = end === -1 ? Math.max(0, held.length - CLOSE.length) : end
      if (sure > 0) onDelta('reasoning', held.slice(0, sure))
      held = held.slice(end === -1 ? sure : end + CLOSE.length)
      if (end === -1) return
      state = 'gap'
    }
    if (!held.trim()) return
    state = 'answer'
    onDelta('text', held.trimStart())
  }
}
