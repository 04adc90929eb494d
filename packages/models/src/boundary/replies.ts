import { isDeepStrictEqual } from 'node:util'
import { BadReply, BrokenReply } from '../provider-error.ts'
import { answerOf, type RawReply } from '../reply.ts'
import { AFTER_COMMENTARY, isCommentary } from './commentary.ts'
import type { Adapt, Target } from './rule.ts'

/** Compatible servers have many words for a good end, such as `eos`, so the bad ones are listed. */
const FAILED = /abort|cancel|error|fail|insufficient|malformed|missing|other|time.?out|unexpected/i

export const checkEnding: Adapt = ({ prompt }, target) => ({
  back(reply) {
    const { unified, raw = unified } = reply.finishReason
    if (unified === 'interrupted' || (unified === 'error' && raw === 'error')) {
      throw new BrokenReply(`it ended as "${raw}"`, reply.usage)
    }
    const problem = problemOf(reply, target, prompt.at(-1)?.role === 'tool')
    if (problem) throw new BadReply(problem, reply)
    return reply
  },
})

function problemOf(reply: RawReply, { api }: Target, isAfterResults: boolean): string | undefined {
  const { content } = reply
  const { unified, raw } = reply.finishReason
  if (unified === 'content-filter')
    return `it refused, or was stopped by a filter ("${raw ?? unified}")`
  const isOdd = unified === 'other' && raw !== undefined && (api !== 'other' || FAILED.test(raw))
  if (unified === 'error' || isOdd) return `its reply ended as "${raw}"`

  if (
    answerOf(reply).trim() ||
    content.some(({ type }) => type === 'tool-call' || type === 'file')
  ) {
    return undefined
  }
  if (unified === 'length')
    return 'it reached maxOutputTokens before it began to answer. Raise that'
  if (content.some((part) => part.type !== 'text' || part.text.trim())) {
    return 'it reasoned, but gave no answer'
  }
  // A model whose tools have done the work may have nothing to add.
  return isAfterResults && unified === 'stop' ? undefined : 'its reply was empty'
}

/** The commentary stays in the message, since OpenAI wants it back. */
export const answerWithoutCommentary: Adapt = () => ({
  back(reply) {
    const answers = reply.content.filter((part) => !isCommentary(part.providerOptions))
    if (answers.length === reply.content.length) return reply
    const content = reply.content.map((part) =>
      part.type === 'text' && !answers.includes(part) && !part.text.endsWith(AFTER_COMMENTARY)
        ? { ...part, text: part.text + AFTER_COMMENTARY }
        : part,
    )
    return { ...reply, content, answer: answerOf({ ...reply, content: answers }) }
  },
})

const CUT_OFF =
  'The reply reached its limit of output tokens before these arguments were complete, so the ' +
  'call was not made. Call it again with shorter arguments, or with fewer calls at once.'

/** Arguments that never began arrive as `{}`, which a tool with no required ones would accept. */
export const refuseCutCalls: Adapt = ({ stream }, { api }) => ({
  back(reply) {
    const last = reply.content.findLast((part) => part.type === 'tool-call')
    if (reply.finishReason.unified !== 'length' || !last) return reply
    // Without a stream, Anthropic closes the JSON itself, so a part looks like the whole.
    const isWhole = !isDeepStrictEqual(last.input, {}) && (stream || api !== 'anthropic')
    if (isWhole) return reply
    return { ...reply, parseErrors: new Map([...reply.parseErrors, [last.toolCallId, CUT_OFF]]) }
  },
})
