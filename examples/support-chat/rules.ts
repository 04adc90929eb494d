// A stand-in for a model, so that the example needs no provider's key.
import { randomUUID } from 'node:crypto'
import type {
  LanguageModelV4,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider'

function call(toolName: string, input: object): LanguageModelV4StreamPart[] {
  return [{ type: 'tool-call', toolCallId: randomUUID(), toolName, input: JSON.stringify(input) }]
}

function say(text: string): LanguageModelV4StreamPart[] {
  const id = 'text'
  const words = text.split(/(?<= )/).map((delta) => ({ type: 'text-delta' as const, id, delta }))
  return [{ type: 'text-start', id }, ...words, { type: 'text-end', id }]
}

function reply(prompt: LanguageModelV4Prompt): LanguageModelV4StreamPart[] {
  const last = prompt.at(-1)
  if (last?.role === 'tool') {
    const result = JSON.stringify(last.content)
    if (result.includes('"hand_over"')) return say('A colleague will be with you shortly.')
    return say(
      result.includes('"refunded"') ? 'Your refund is on its way.' : 'I cannot refund that, sorry.',
    )
  }
  const parts = last?.role === 'user' ? last.content : []
  // What Runlore recalls of the user comes in a part of its own, in tags.
  const words = parts
    .map((part) => (part.type === 'text' && !part.text.startsWith('<') ? part.text : ''))
    .join(' ')
  const orderId = /refund\D*(\d+)/i.exec(words)?.[1]
  if (words.includes('[system message]')) return say('Is there anything else that I can help with?')
  if (orderId) return call('refund', { orderId })
  if (/person|human/i.test(words)) return call('hand_over', { reason: 'The customer asked.' })
  if (parts.some(({ type }) => type === 'file')) return say('Thank you, I have your file.')
  return say('I can refund an order, or fetch a person.')
}

export const rules: LanguageModelV4 = {
  specificationVersion: 'v4',
  provider: 'shop',
  modelId: 'rules',
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error('These rules only stream.')),
  async doStream({ prompt }) {
    const parts = reply(prompt)
    const finish: LanguageModelV4StreamPart = {
      type: 'finish',
      finishReason: {
        unified: parts[0]?.type === 'tool-call' ? 'tool-calls' : 'stop',
        raw: undefined,
      },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
    }
    return { stream: ReadableStream.from([...parts, finish]) }
  },
}
