import type { LanguageModelV4Prompt, LanguageModelV4ToolResultPart } from '@ai-sdk/provider'
import { z } from 'zod'

/** All that the rules look at: the last user message and what has happened since. */
export interface Turn {
  words: string
  /** Recalled facts, each as `key = value`. */
  facts: string[]
  results: LanguageModelV4ToolResultPart[]
}

const recalledFact = z.object({ kind: z.literal('fact'), key: z.string(), value: z.string() })

export function readTurn(prompt: LanguageModelV4Prompt): Turn {
  const index = prompt.findLastIndex((message) => message.role === 'user')
  const message = prompt[index]
  const parts = message?.role === 'user' ? message.content : []
  const texts = parts.flatMap((part) => (part.type === 'text' ? [part.text] : []))
  return {
    words: texts.filter((text) => !isMemory(text)).join('\n'),
    facts: texts.filter(isMemory).flatMap((text) => text.split('\n').flatMap(readFact)),
    results: prompt
      .slice(index + 1)
      .flatMap((later) => (later.role === 'tool' ? later.content : []))
      .filter((part) => part.type === 'tool-result'),
  }
}

function isMemory(text: string): boolean {
  return text.startsWith('<memory>\n') && text.trimEnd().endsWith('</memory>')
}

function readFact(line: string): string[] {
  try {
    const { key, value } = recalledFact.parse(JSON.parse(line))
    return [`${key} = ${value}`]
  } catch {
    return []
  }
}
