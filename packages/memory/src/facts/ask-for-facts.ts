import type { Models } from '@runlore/models'
import { addUsage, type Answer, askModel, TooMuch } from '../ask-model.ts'
import { extractionInstructions, factsSchema, readFactsReply } from './extraction-prompt.ts'
import type { Vocabulary } from './vocabulary.ts'

interface Words {
  role?: string
  at?: string
  author?: string | undefined
  text: string
}

export interface FactsQuestion {
  models: string[]
  vocabulary: Vocabulary
  /** A note has its id, by which a new one can replace it. */
  currentFacts: { id?: string; key: string; value: string }[]
  earlierTurns: Words[]
  newMessages: Words[]
  signal: AbortSignal
}

/** A shorter text that still fills the answer's limit is a model that repeats itself. */
const SMALLEST_SPLIT_CHARS = 1000

/** The statements, still unchecked. Messages that are too much for one answer are asked in halves. */
export async function askForFacts(
  models: Models,
  question: FactsQuestion,
): Promise<Answer<unknown[]>> {
  const { vocabulary, currentFacts, earlierTurns, newMessages, signal } = question
  const halves = halve(newMessages)
  try {
    return await askModel(models, {
      models: question.models,
      instructions: extractionInstructions(vocabulary),
      document: {
        vocabulary: Array.from(vocabulary, ([key, { extract: _, ...entry }]) => ({
          key,
          ...entry,
        })),
        currentFacts,
        earlierTurns,
        newMessages,
      },
      schema: factsSchema(vocabulary),
      read: readFactsReply,
      canSplit: halves !== undefined,
      signal,
    })
  } catch (error) {
    if (!(error instanceof TooMuch) || !halves) throw error
    const first = await askForFacts(models, { ...question, newMessages: halves[0] })
    const second = await askForFacts(models, { ...question, newMessages: halves[1] })
    const usage = addUsage(first.usage, second.usage)
    return { value: [...first.value, ...second.value], model: second.model, usage }
  }
}

const sentences = new Intl.Segmenter('und', { granularity: 'sentence' })

function halve(messages: Words[]): [Words[], Words[]] | undefined {
  const [only] = messages
  const middle = Math.floor(messages.length / 2)
  if (middle > 0) return [messages.slice(0, middle), messages.slice(middle)]
  if (!only || only.text.length < SMALLEST_SPLIT_CHARS) return undefined

  const { text } = only
  const sentence = sentences.segment(text).containing(text.length / 2)
  const at = sentence?.index || sentence?.segment.length
  if (!at || at === text.length) return undefined
  return [[{ ...only, text: text.slice(0, at) }], [{ ...only, text: text.slice(at) }]]
}
