import { estimateFileTokens, estimateTokens, type Json } from '@runlore/contracts'
import type { StoredMessage, StoredPart } from '@runlore/models'
import { filesIn, type Output, outputText } from './outputs.ts'

/** What a provider puts around each part: its role, its type and the id of its call. */
const TOKENS_PER_PART = 4
const TOKENS_PER_CALL = 24

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0)
}

export function messageTokens(messages: StoredMessage[]): number {
  return sum(
    messages.map(({ content }) =>
      typeof content === 'string' ? estimateTokens(content) : partTokens(content),
    ),
  )
}

export function partTokens(parts: StoredPart[]): number {
  return sum(parts.map(tokensOfPart))
}

function tokensOfPart(part: StoredPart): number {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return TOKENS_PER_PART + estimateTokens(part.text)
    case 'tool-call':
      return TOKENS_PER_CALL + jsonTokens(part.input)
    case 'tool-result':
      return outputTokens(part.output)
    case 'file':
    case 'reasoning-file':
      return fileTokens(part.mediaType, part.data)
    case 'custom':
      return TOKENS_PER_PART
  }
}

export function outputTokens(output: Output): number {
  const files = filesIn(output).map((file) => fileTokens(file['mediaType'], file['data']))
  return TOKENS_PER_CALL + estimateTokens(outputText(output)) + sum(files)
}

export function jsonTokens(value: unknown): number {
  return estimateTokens(JSON.stringify(value) ?? '')
}

function fileTokens(mediaType: unknown, source: object | Json | undefined): number {
  const isInline = typeof source === 'object' && source !== null && 'data' in source
  return estimateFileTokens(mediaType, isInline ? source.data : source)
}
