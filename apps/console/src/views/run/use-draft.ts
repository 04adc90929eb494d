import type { Delta, Run, RunUpdate } from '@runlore/client'
import { type QueryClient, useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { connect, useConnection } from '../../connection.ts'
import { useStreamTurn } from './stream-turn.ts'

/** The step in progress, as far as it has come. */
export type Draft = Pick<Delta, 'step' | 'attempt'> & Partial<Record<Delta['kind'], string>>

/** The queries that a run's event may change. */
const FOLLOWERS = new Set<unknown>(['run', 'events', 'approvals', 'conversation'])
const RECONNECT_MS = 3000
const BETWEEN_READS_MS = 200

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/**
 * The page polls for everything else, and is right without this stream. The stream adds the text that
 * is being written, and has the page read again as soon as something has happened.
 */
export function useDraft({ id, finishedAt }: Run, isWanted = true): Draft | undefined {
  const connection = useConnection()
  const queries = useQueryClient()
  const isStreaming = useStreamTurn(isWanted && finishedAt === null)
  const [draft, setDraft] = useState<Draft>()

  useEffect(() => {
    if (!isStreaming) return undefined
    const stop = new AbortController()
    const { signal } = stop
    const readAgain = createRereader(queries)
    let after = 0
    async function follow(): Promise<void> {
      for await (const update of connect(connection, 'stream').runs.stream(id, { after, signal })) {
        setDraft((before) => advance(before, update))
        if (update.type === 'delta') continue
        after = update.seq
        void readAgain()
      }
    }
    // It goes on after the run's end, because a run that is retried at once is never seen to end.
    async function keepFollowing(): Promise<void> {
      while (!signal.aborted) {
        await follow().catch(() => {})
        await pause(RECONNECT_MS)
      }
    }
    void keepFollowing()
    return () => {
      stop.abort()
      setDraft(undefined)
    }
  }, [connection, queries, id, isStreaming])
  return draft
}

/** However many events come, one read is under way at a time, and one more follows the last. */
function createRereader(queries: QueryClient): () => Promise<void> {
  let isDue = false
  let isReading = false
  return async () => {
    isDue = true
    if (isReading) return
    isReading = true
    while (isDue) {
      isDue = false
      await queries.refetchQueries(
        { type: 'active', predicate: ({ queryKey }) => FOLLOWERS.has(queryKey[0]) },
        { cancelRefetch: false },
      )
      await pause(BETWEEN_READS_MS)
    }
    isReading = false
  }
}

/** A finished step's draft stays, so that its text is in view until the step itself has been read. */
function advance(draft: Draft | undefined, update: RunUpdate): Draft | undefined {
  if (update.type !== 'delta') return update.type === 'model.failed' ? undefined : draft
  const { step, attempt, kind, offset, text } = update
  const same: Draft = step === draft?.step && attempt === draft.attempt ? draft : { step, attempt }
  return { ...same, [kind]: (same[kind] ?? '').slice(0, offset) + text }
}
