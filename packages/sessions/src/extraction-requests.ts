import { type Draft, draft } from '@runlore/log'

const BATCH_MESSAGES = 20
const BATCH_TOKENS = 3000

/** Splits messages into requests that are each small enough for one model call. */
export function extractionRequests(messages: { id: string; tokens: number }[]): Draft[] {
  const batches: string[][] = []
  let spent = Infinity
  for (const { id, tokens } of messages) {
    const open = batches.at(-1)
    spent += tokens
    if (open && open.length < BATCH_MESSAGES && spent <= BATCH_TOKENS) {
      open.push(id)
    } else {
      batches.push([id])
      spent = tokens
    }
  }
  return batches.map((messageIds) => draft('memory.extraction_requested', { messageIds }, null))
}
