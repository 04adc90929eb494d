import type { RunloreClient } from '@runlore/client'
import { QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useState } from 'react'
import { connect, hasStatus, isOutage, useConnection } from './connection.ts'

export function createCache(): QueryClient {
  // The server is often on this very machine, where being offline does not matter.
  const networkMode = 'always'
  return new QueryClient({
    defaultOptions: {
      // Nothing outlives the view that read it, so going back cannot show what has been erased since.
      queries: { retry: false, networkMode, gcTime: 0 },
      mutations: { networkMode, gcTime: 0 },
    },
  })
}

const LIVE_MS = 3000

export type Live<T> = Pick<UseQueryResult<T>, 'data' | 'error' | 'refetch'>

/** Data that is read again every few seconds while the page is in view. */
export function useLive<T>(
  key: unknown[],
  read: (client: RunloreClient) => PromiseLike<T>,
  everyMs: number | false = LIVE_MS,
): Live<T> {
  const connection = useConnection()
  const query = useQuery({
    queryKey: key,
    queryFn: async ({ signal }) => read(connect(connection, 'read', signal)),
    refetchInterval({ state: { error } }) {
      // What a key may not read now, it never may.
      return isOutage(error) ? LIVE_MS : !hasStatus(error, 403) && everyMs
    },
  })
  // A query with no data forgets its error whenever it polls, which would make the page flicker.
  const id = JSON.stringify(key)
  const [last, setLast] = useState<{ id: string; error: Error }>()
  if (query.error && query.error !== last?.error) setLast({ id, error: query.error })
  const error = query.isPending && last?.id === id ? last.error : query.error
  return { data: hasStatus(error, 404) ? undefined : query.data, error, refetch: query.refetch }
}
