import type { Delta, Event, Run, RunUpdate } from '@runlore/client'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useClient } from '../../data.ts'

export interface RunStream {
  events: Event[]
  /** The step in progress, as far as it has come. */
  draft: { attempt: number } & Partial<Record<Delta['kind'], string>>
  error: Error | null
}

const NOTHING: RunStream = { events: [], draft: { attempt: 0 }, error: null }
const RECONNECT_MS = 3000
/** After these, other things on the page are out of date. */
const WORTH_A_REFRESH = /^(approval\.|run\.waiting)/

/**
 * A run's events, live. A new `finishedAt` starts the stream again, because a retried run may end
 * without ever being seen open.
 */
export function useRunStream({ id, finishedAt }: Run): RunStream {
  const client = useClient()
  const queries = useQueryClient()
  const [stream, setStream] = useState(NOTHING)
  const [connections, setConnections] = useState(0)

  useEffect(() => {
    const stop = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    function reconnect(): void {
      timer = setTimeout(() => setConnections(connections + 1), RECONNECT_MS)
    }
    async function follow(): Promise<void> {
      for await (const update of client.runs.stream(id, { signal: stop.signal })) {
        setStream((before) => advance(before, update))
        if (!finishedAt && WORTH_A_REFRESH.test(update.type)) void queries.invalidateQueries()
      }
      if (stop.signal.aborted) return
      void queries.invalidateQueries()
      // A run that is retried at once may never be seen to have ended.
      if (!finishedAt) reconnect()
    }
    follow().catch((error: Error) => {
      if (stop.signal.aborted) return
      setStream((before) => ({ ...before, error }))
      reconnect()
    })
    return () => {
      stop.abort()
      clearTimeout(timer)
    }
  }, [client, queries, id, finishedAt, connections])
  return stream
}

function advance({ events, draft }: RunStream, update: RunUpdate): RunStream {
  if (update.type === 'delta') {
    const { attempt, kind, offset, text } = update
    const same = attempt === draft.attempt ? draft : { attempt }
    return {
      events,
      draft: { ...same, [kind]: (same[kind] ?? '').slice(0, offset) + text },
      error: null,
    }
  }
  if (update.seq <= (events.at(-1)?.seq ?? 0)) return { events, draft, error: null }
  const endsStep = /^(model|run)\./.test(update.type)
  return { events: [...events, update], draft: endsStep ? NOTHING.draft : draft, error: null }
}
