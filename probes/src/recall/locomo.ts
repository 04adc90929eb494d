import { readFileSync } from 'node:fs'
import { z } from 'zod'

export interface Turn {
  id: string
  speaker: string
  text: string
  caption: string | undefined
}

export interface Conversation {
  sessions: { id: string; at: string | undefined; turns: Turn[] }[]
  questions: { text: string; evidence: string[] }[]
}

const turnsSchema = z.array(
  z.object({
    dia_id: z.string(),
    speaker: z.string().default(''),
    text: z.string(),
    blip_caption: z.string().optional(),
  }),
)

const fileSchema = z.array(
  z.object({
    conversation: z.record(z.string(), z.unknown()),
    qa: z.array(
      z.object({
        question: z.string(),
        evidence: z.array(z.string()).default([]),
        category: z.number().default(1),
      }),
    ),
  }),
)

/** Keeps the questions of categories 1 to 4 whose evidence all names real turns. */
export function readLocomo(file: string): Conversation[] {
  const samples = fileSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))))
  return samples.map(({ conversation, qa }) => {
    const sessions = Object.keys(conversation)
      .filter((key) => /^session_\d+$/.test(key))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .map((id) => ({
        id,
        at: readTime(conversation[`${id}_date_time`]),
        turns: turnsSchema
          .parse(conversation[id])
          .map(({ dia_id, speaker, text, blip_caption }) => ({
            id: dia_id,
            speaker,
            text,
            caption: blip_caption,
          })),
      }))
    const known = new Set(sessions.flatMap(({ turns }) => turns.map(({ id }) => id)))
    const questions = qa
      .filter(
        ({ category, evidence }) =>
          category <= 4 && evidence.length > 0 && evidence.every((id) => known.has(id)),
      )
      .map(({ question, evidence }) => ({ text: question, evidence }))
    return { sessions, questions }
  })
}

/** "1:56 pm on 8 May, 2023", taken as UTC. */
function readTime(text: unknown): string | undefined {
  const [, time, date] = (typeof text === 'string' && /^(.+) on (.+)$/.exec(text)) || []
  const parsed = Date.parse(time ? `${date} ${time} UTC` : String(text))
  return Number.isNaN(parsed) ? undefined : new Date(parsed).toISOString()
}
