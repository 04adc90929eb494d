import type { LanguageModelV4Prompt, LanguageModelV4ToolResultPart } from '@ai-sdk/provider'
import { z } from 'zod'

/** All that the rules look at: the last user message and what has happened since. */
export interface Turn {
  words: string
  /** Recalled facts, each as `key = value`. */
  facts: string[]
  /** The words of the passages that were found in documents, best first. */
  passages: string[]
  results: LanguageModelV4ToolResultPart[]
}

const recalledFact = z.object({ kind: z.literal('fact'), key: z.string(), value: z.string() })
const foundPassage = z.object({ content: z.string() })

export function readTurn(prompt: LanguageModelV4Prompt): Turn {
  const index = prompt.findLastIndex((message) => message.role === 'user')
  const message = prompt[index]
  const parts = message?.role === 'user' ? message.content : []
  const texts = parts.flatMap((part) => (part.type === 'text' ? [part.text] : []))
  return {
    words: texts
      .filter((text) => !isBlock(text, 'memory') && !isBlock(text, 'knowledge'))
      .join('\n'),
    facts: readBlock(texts, 'memory', recalledFact).map(({ key, value }) => `${key} = ${value}`),
    passages: readBlock(texts, 'knowledge', foundPassage).map(({ content }) => content),
    results: prompt
      .slice(index + 1)
      .flatMap((later) => (later.role === 'tool' ? later.content : []))
      .filter((part) => part.type === 'tool-result'),
  }
}

function isBlock(text: string, tag: string): boolean {
  return text.startsWith(`<${tag}>\n`) && text.trimEnd().endsWith(`</${tag}>`)
}

/** The lines of JSON in the blocks with this tag that have the schema's shape. */
function readBlock<Line>(texts: string[], tag: string, schema: z.ZodType<Line>): Line[] {
  const lines = texts.filter((text) => isBlock(text, tag)).flatMap((text) => text.split('\n'))
  return lines.flatMap((line) => {
    try {
      return [schema.parse(JSON.parse(line))]
    } catch {
      return []
    }
  })
}
