import { type Query, useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { adviceFor, isOutage } from '../connection.ts'
import { moment, roughly } from '../format.ts'

export interface Staleness {
  /** When the oldest of what is shown was read. */
  readAt: number | undefined
  waitedMs: number
  error: Error | undefined
}

const PATIENCE_MS = 5000

/** Set while some read of the page has failed, or has gone unanswered for too long. */
export function useStaleness(): Staleness | undefined {
  const cache = useQueryClient().getQueryCache()
  const [staleness, setStaleness] = useState<Staleness>()

  useEffect(() => {
    const unanswered = new WeakMap<Query, { since: number; error?: Error }>()
    const unsubscribe = cache.subscribe((event) => {
      if (event.type !== 'updated') return
      const { action } = event
      const query = event.query as Query
      const read = unanswered.get(query) ?? { since: Date.now() }
      if (action.type === 'fetch') unanswered.set(query, read)
      else if (action.type === 'error' && isOutage(action.error as Error))
        unanswered.set(query, { ...read, error: action.error as Error })
      else if (action.type === 'error' || action.type === 'success') unanswered.delete(query)
    })

    function check(): void {
      const late = cache.findAll({ type: 'active' }).flatMap((query) => {
        const read = unanswered.get(query)
        const isLate = read && (read.error ?? Date.now() - read.since > PATIENCE_MS)
        return isLate ? [{ ...read, readAt: query.state.dataUpdatedAt }] : []
      })
      if (late.length === 0) return setStaleness(undefined)
      const times = late.map(({ readAt }) => readAt).filter(Boolean)
      setStaleness({
        readAt: times.length > 0 ? Math.min(...times) : undefined,
        waitedMs: Date.now() - Math.min(...late.map(({ since }) => since)),
        error: late.find(({ error }) => error)?.error,
      })
    }
    const timer = setInterval(check, 500)
    return () => {
      unsubscribe()
      clearInterval(timer)
    }
  }, [cache])
  return staleness
}

export function StaleNotice({
  staleness: { readAt, waitedMs, error },
}: {
  staleness: Staleness
}): ReactNode {
  return (
    <p className="failure">
      {/* The part that counts the seconds is outside the alert, or it would be read out at each. */}
      <b role="alert">{error ? adviceFor(error) : 'The API is not answering.'}</b> No answer for{' '}
      {roughly(waitedMs)}.{' '}
      {readAt !== undefined && `What you see is stale: some of it was read at ${moment(readAt)}.`}
    </p>
  )
}
