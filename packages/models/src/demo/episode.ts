import { z } from 'zod'
import { DEMO_LABEL } from './label.ts'

const episodeRequest = z.object({
  messages: z.array(z.object({ role: z.string(), text: z.string() })),
})

export function summariseEpisode(document: unknown): { title: string; summary: string } {
  const { messages } = episodeRequest.parse(document)
  const fromUser = messages.filter((message) => message.role === 'user')
  const texts = (fromUser.length > 0 ? fromUser : messages).map((message) => message.text)
  const openings = texts.slice(0, 5).map((text) => firstWords(text, 12))
  return {
    title: `${DEMO_LABEL} ${firstWords(texts[0] ?? '', 6)}`.trim(),
    summary: `${DEMO_LABEL} ${openings.join(' / ')}`.trim(),
  }
}

/** Also bounded in characters, for scripts that put no space between words. */
function firstWords(text: string, count: number): string {
  const words = text.trim().split(/\s+/, count).join(' ')
  return Array.from(words)
    .slice(0, count * 12)
    .join('')
}
