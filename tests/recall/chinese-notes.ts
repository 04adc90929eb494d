import { readFileSync } from 'node:fs'
import type { Conversation } from '@runlore/probes'

const NOTES = readFileSync(new URL('chinese-notes.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith('#'))
  .map((line, index) => {
    const [text = '', ...questions] = line.replace(/^\+/, '').split('|')
    return { id: `note-${index}`, text, questions, followsOn: line.startsWith('+') }
  })

interface Layout {
  /** They take turns. */
  speakers: string[]
  perSession?: number
  /** Keeps the notes that follow on from another. */
  related?: boolean
  /** Each question names the month of its note. */
  dated?: boolean
  range?: [from: number, to: number]
}

function layOut({ speakers, perSession, related, dated, range = [0, Infinity] }: Layout) {
  const notes = NOTES.filter(({ followsOn }) => related || !followsOn).slice(...range)
  const conversation: Conversation = { sessions: [], questions: [] }
  const size = perSession ?? notes.length
  for (let from = 0; from < notes.length; from += size) {
    const at = new Date(Date.UTC(2024, 0, 5 + 2 * from))
    const own = notes.slice(from, from + size)
    const turns = own.map(({ id, text }, index) => {
      return { id, text, speaker: speakers[index % speakers.length]!, caption: undefined }
    })
    conversation.sessions.push({ id: `session_${from + 1}`, at: at.toISOString(), turns })
    const month = dated ? `2024年${at.getUTCMonth() + 1}月记的，` : ''
    for (const { id, questions } of own) {
      for (const text of questions)
        conversation.questions.push({ text: month + text, evidence: [id] })
    }
  }
  return conversation
}

const AUTHORS = ['李明', '王芳']
const ROLES = ['user', 'assistant']
const inSmallSets = (speakers: string[], size: number) =>
  [0, 1, 2, 3].map((set) =>
    layOut({ speakers, related: true, range: [set * size, (set + 1) * size] }),
  )

/** The same notes, as different applications would store them. */
export const LAYOUTS = {
  'one speaker, one session': [layOut({ speakers: [''] })],
  'one speaker, many sessions': [layOut({ speakers: ['李明'], perSession: 5, related: true })],
  'two authors, one session': [layOut({ speakers: AUTHORS })],
  'two authors, some related': [layOut({ speakers: AUTHORS, perSession: 10, related: true })],
  'user and assistant': [layOut({ speakers: ROLES, perSession: 20, related: true })],
  'sessions of two notes': [layOut({ speakers: ROLES, perSession: 2, related: true })],
  'dates in the questions': [layOut({ speakers: AUTHORS, perSession: 6, dated: true })],
  'sets of 20, two authors': inSmallSets(AUTHORS, 20),
  'sets of 30, user and assistant': inSmallSets(ROLES, 30),
} satisfies Record<string, Conversation[]>
