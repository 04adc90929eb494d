import { cutText, textOf } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { contentOf, type MessageRow, selectMessages } from '@runlore/sessions'

export type Said = MessageRow & { text: string }

export function withText(message: MessageRow): Said {
  return { ...message, text: textOf(contentOf(message)) }
}

/** In the zone that it was recorded with, since "today" is the speaker's. */
export function localTimeOf<Time>({ data, saidAt }: { data: object; saidAt: Time }): Time | string {
  return (data as { saidAt?: string }).saidAt ?? saidAt
}

/** Those of the messages that memory may still use, in the order of their transcript. */
export async function readSaid({ sql }: Log, ids: string[]): Promise<Said[]> {
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)} and m.event_id = any (${ids}::uuid[]) and runlore.may_recall(m.event_id)
    order by m.turn, m.seq`
  return rows.map(withText)
}

/** A very long message is a pasted document. Its two ends are where the person speaks. */
export function bothEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const tail = text.slice(-maxChars / 2).replace(/^[\udc00-\udfff]/, '')
  return `${cutText(text, maxChars / 2)} […] ${tail}`
}

/**
 * A failure's text may quote the prompt, so it is not kept if something in that has been erased.
 */
export async function unlessErasedMeanwhile<T>(
  { sql }: Log,
  shown: string[],
  work: Promise<T>,
): Promise<T | undefined> {
  try {
    return await work
  } catch (error) {
    const gone = await sql`select from unnest(${shown}::uuid[]) id where not runlore.may_recall(id)`
    if (gone.length === 0) throw error
    return undefined
  }
}
