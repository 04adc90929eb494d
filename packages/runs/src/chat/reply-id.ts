import { isId } from '@runlore/contracts'

/**
 * The id that a chat client knows a run's reply by, or a part of it. It has to be given before the
 * reply exists, so it cannot be the id of an event.
 */
export function replyId(runId: string, ...place: (string | number)[]): string {
  return ['run', runId, ...place].join(':')
}

export function runOfReply(messageId: string): string | undefined {
  const [prefix, runId = ''] = messageId.split(':')
  return prefix === 'run' && isId(runId) ? runId : undefined
}
