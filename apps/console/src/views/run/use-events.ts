import type { Event } from '@runlore/client'
import { useQueryClient } from '@tanstack/react-query'
import { useRef } from 'react'
import { type Live, useLive } from '../../data.ts'

/** Only erasure changes an event that has been read. A longer run is read whole less often. */
const wholeEveryMs = (events: number): number => 15_000 + events * 50

/** All of a run's events. Most polls ask only for those that are new. */
export function useEvents(runId: string): Live<Event[]> {
  const queries = useQueryClient()
  const wholeAt = useRef(0)
  const key = ['events', runId]
  return useLive(
    key,
    async (client) => {
      const { data = [], isInvalidated } = queries.getQueryState<Event[]>(key) ?? {}
      const isWhole = isInvalidated || Date.now() - wholeAt.current > wholeEveryMs(data.length)
      const known = isWhole ? [] : data
      const paging = { after: known.at(-1)?.seq, limit: 1000 }
      const added = await Array.fromAsync(client.runs.events(runId, paging))
      if (isWhole) wholeAt.current = Date.now()
      return [...known, ...added]
    },
    2000,
  )
}
