import type { ChatChange } from '@runlore/runs'
import type { Frame } from '../../sse.ts'
import { replyMessages, saidMessages } from './history.ts'
import type { UiMessage } from './request.ts'

/** A reply stands after all that was said in its turn. */
const REPLY_PLACE = 2_147_483_647

/**
 * `after` is the id of the frame before these. One event can cause several frames, and only the last
 * of them has its seq, so that a reader who resumes from any frame misses none.
 */
export function toFrames(changes: ChatChange[], after: number): (Frame & { id: number })[] {
  const frames = changes.flatMap((change) =>
    framesOf(change).map((frame) => ({ ...frame, id: change.seq })),
  )
  return frames.map((frame, index) => {
    if (frames[index + 1]?.id !== frame.id) after = frame.id
    return { ...frame, id: after }
  })
}

function framesOf(change: ChatChange): Frame[] {
  switch (change.kind) {
    case 'said': {
      const [turn, place] = change.turn.position
      return saidMessages(change.turn).map((said, index) => placed(said, [turn, place + index]))
    }
    case 'replied': {
      const [turn] = change.turn.position
      return replyMessages(change.turn).map((reply) => placed(reply, [turn, REPLY_PLACE]))
    }
    case 'removed':
      return [{ event: 'removed', data: { id: change.id } }]
    case 'handed_over':
      return [{ event: 'session', data: { answeredBy: change.answeredBy } }]
    case 'reset':
      return [{ event: 'reset', data: {} }]
  }
}

function placed(message: UiMessage, position: [number, number]): Frame {
  const metadata = { author: null, ...(message['metadata'] as object | undefined), position }
  return { event: 'message', data: { ...message, metadata } }
}
