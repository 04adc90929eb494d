import { findJson } from '@runlore/contracts'
import type { OnDelta } from '../collect-stream.ts'
import type { StoredPart } from '../stored-prompt.ts'
import type { Adapt } from './rule.ts'

const OPEN = '<think>'
const CLOSE = '</think>'
/**
 * A closing tag that was never opened, where it parts thoughts from an answer: at the edge of a line,
 * between two sentences, or with a word on either side. Anywhere else the text is about the tag.
 */
const UNOPENED =
  /^<\/think>|(?<=^\S.*)<\/think>$|(?<=[.!?。"] ?)<\/think>(?= ?[\p{Lu}\p{Lo}\d{[])|(?<=[\p{L}\d])<\/think>(?=[\p{L}\d])/mu

/**
 * The AI SDK's extractReasoningMiddleware must be told beforehand whether the opening tag will be
 * missing, and it also cuts the tags out of an answer that is about them.
 */
export const separateThinkTags: Adapt = ({ onDelta, json }, { api, modelId }) => ({
  onDelta: withThoughtsApart(onDelta),
  back(reply) {
    const first = reply.content.find((part) => part.type === 'text')
    if (!first) return reply
    const isOpenModel = api === 'other' || (api === 'openai' && !/^(gpt-\d|o\d)/.test(modelId))
    const end = json ? endBeforeJson(first.text) : isOpenModel ? unopenedEnd(first.text) : -1
    const { thoughts, answer } = split(end === -1 ? first.text : OPEN + first.text, end)
    if (thoughts === undefined) return reply
    const parts: StoredPart[] = [
      { type: 'reasoning', text: thoughts, providerOptions: { runlore: { inTags: true } } },
      { ...first, text: answer },
    ]
    const filled = parts.filter((part) => 'text' in part && part.text)
    const content = reply.content.flatMap((part) => (part === first ? filled : part))
    return { ...reply, content, answer: undefined }
  },
})

/** Takes off each block of thoughts with which the text starts. The first is closed at or after `from`. */
function split(text: string, from: number): { thoughts: string | undefined; answer: string } {
  let thoughts: string | undefined
  let answer = text
  while (answer.trimStart().startsWith(OPEN)) {
    const inner = answer.trimStart().slice(OPEN.length)
    const end = inner.indexOf(CLOSE, thoughts === undefined ? from : 0)
    thoughts = (thoughts ?? '') + (end === -1 ? inner : inner.slice(0, end))
    answer = end === -1 ? '' : inner.slice(end + CLOSE.length).trimStart()
  }
  return { thoughts, answer }
}

function unopenedEnd(text: string): number {
  const end = text.includes(CLOSE) ? text.search(UNOPENED) : -1
  const before = text.slice(0, end)
  const isInCode = before.split('```').length % 2 === 0
  return end === -1 || isInCode || before.includes(OPEN) || isJson(text) ? -1 : end
}

/** Where JSON was asked for, a tag is part of the answer only inside a string. */
function endBeforeJson(text: string): number {
  const end = text.indexOf(CLOSE)
  if (end === -1 || text.slice(0, end).includes(OPEN)) return -1
  const isInAnswer = JSON.stringify(findJson(text))?.includes(CLOSE)
  return isInAnswer ? -1 : end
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
