import { z } from 'zod'

interface Statement {
  op: 'assert'
  key: string
  value: string
  quote: string
  importance: 'core' | 'high' | 'medium'
}

const RULES = [
  { key: 'profile:name', importance: 'core', lead: 'my name is' },
  { key: 'profile:city', importance: 'high', lead: "I(?: live in|(?:['’]ve| have)? moved to)" },
  { key: 'constraint:allergy', importance: 'core', lead: "I(?:['’]m| am) allergic to" },
  { key: 'preference:likes', importance: 'medium', lead: 'I (?:like|love)' },
] as const

/** Up to punctuation, " and " or " but ". */
const VALUE = String.raw`([^.,;:!?()"“”…—。，！？]+?)(?= and | but |[.,;:!?()"“”…—。，！？]|$)`
const PATTERNS = RULES.map((rule) => ({
  ...rule,
  pattern: new RegExp(String.raw`(?<!\bif )\b${rule.lead} ${VALUE}`, 'gi'),
}))

const QUESTION_START = /^(who|what|where|why|how|which|do|does|did|am|is|are|can|should|would)\s/i

const extractionRequest = z.object({ newMessages: z.array(z.object({ text: z.string() })) })

export function extractFacts(document: unknown): { facts: Statement[] } {
  const { newMessages } = extractionRequest.parse(document)
  return { facts: newMessages.flatMap(({ text }) => findStatements(text)) }
}

/** In the order they were said, so that a later one supersedes an earlier one. */
export function findStatements(text: string): Statement[] {
  return sentencesOf(text)
    .filter((sentence) => !isQuestion(sentence))
    .flatMap((sentence) =>
      PATTERNS.flatMap((rule) =>
        [...sentence.matchAll(rule.pattern)].map((match) => ({ rule, match })),
      )
        .sort((a, b) => a.match.index - b.match.index)
        .map(({ rule: { key, importance }, match: [quote, value = ''] }): Statement => {
          return { op: 'assert', key, value: value.trim(), quote: quote.trim(), importance }
        }),
    )
    .filter((statement) => statement.value !== '')
}

export function sentencesOf(text: string): string[] {
  return (text.match(/[^.!?。！？\n]+[.!?。！？]*/g) ?? []).map((sentence) => sentence.trim())
}

export function isQuestion(sentence: string): boolean {
  return /[?？]/.test(sentence) || QUESTION_START.test(sentence)
}
