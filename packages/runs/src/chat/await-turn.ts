import { isDeepStrictEqual } from 'node:util'
import { type Log, throughOutage } from '@runlore/log'
import { endRun } from '../cancel.ts'
import type { Progress } from '../progress.ts'
import { findRun, isSettled, POLL_MS } from '../read.ts'
import { readOpenTree, waitsForUser } from './answer.ts'
import { type Chat, ifShown } from './end-user.ts'
import { findOpenRun } from './turns.ts'

/** Why a message has no reply yet. */
export type Waiting =
  | { for: 'approval'; by: 'user' | 'operator'; tool: string }
  | { for: 'client' | 'run' | 'human' }

export interface QueuedRun {
  runId: string
  /** A run that was answered in the same request. If it asks again, the user has written on. */
  overtakes?: string | undefined
}

/** Says what the run that is ahead waits for, whenever that changes, until it is this run's turn. */
export async function* awaitTurn(
  log: Log,
  chat: Chat,
  { runId, overtakes }: QueuedRun,
  signal: AbortSignal,
): AsyncGenerator<Waiting> {
  const { app } = chat
  const { streamId } = await throughOutage(signal, () => findRun(log, { app, id: runId }))

  async function look(): Promise<Waiting | undefined> {
    const [own, id] = await Promise.all([findRun(log, { app, id: runId }), findOpenRun(log, chat)])
    if (own.status !== 'queued' || id === undefined || id === runId) return undefined
    const isAsking = isSettled(await findRun(log, { app, id })) && (await ifShown(log, chat, id))
    const tree = isAsking ? await readOpenTree(log, id) : []
    if (id !== overtakes || !tree.some(waitsForUser)) return questionOf(tree)
    await endRun(log, { id, streamId }, { status: 'cancelled', reason: 'interrupted' })
    return look()
  }

  const watch = log.wakeups.watch('stream', streamId)
  try {
    for (let told: Waiting | undefined; !signal.aborted; await watch.changed(POLL_MS, signal)) {
      const waiting = await throughOutage(signal, look)
      if (!waiting) return
      if (!isDeepStrictEqual(waiting, told)) yield waiting
      told = waiting
    }
  } finally {
    watch.stop()
  }
}

function questionOf(tree: Progress[]): Waiting {
  const [approval] = tree.flatMap(({ approvals }) => approvals)
  if (approval) return { for: 'approval', by: approval.data.by, tool: approval.data.tool }
  return { for: tree.some(waitsForUser) ? 'client' : 'run' }
}
