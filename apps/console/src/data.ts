import { type RunloreClient, RunloreError } from '@runlore/client'
import {
  QueryClient,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query'
import { createContext, use, useState } from 'react'
import { useSearchParams } from 'wouter'

export const ClientContext = createContext<RunloreClient | undefined>(undefined)

export function useClient(): RunloreClient {
  return use(ClientContext) as RunloreClient
}

export function hasStatus(error: Error | null, status: number): boolean {
  return error instanceof RunloreError && error.status === status
}

export function createCache(): QueryClient {
  // The server is often on this very machine, where being offline does not matter.
  const networkMode = 'always'
  // The client does the retrying.
  return new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode }, mutations: { networkMode } },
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
  const client = useClient()
  const query = useQuery({
    queryKey: key,
    queryFn: async () => read(client),
    // What a key may not read now, it never may.
    refetchInterval: ({ state }) => !hasStatus(state.error, 403) && everyMs,
  })
  // A query with no data forgets its error whenever it polls, which would make the page flicker.
  const id = JSON.stringify(key)
  const [last, setLast] = useState<{ id: string; error: Error }>()
  if (query.error && query.error !== last?.error) setLast({ id, error: query.error })
  const error = query.isPending && last?.id === id ? last.error : query.error
  return { data: query.data, error, refetch: query.refetch }
}

/** A change, after which everything on the page is read again. */
export function useAction<Input, Result>(
  act: (client: RunloreClient, input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const client = useClient()
  const queries = useQueryClient()
  return useMutation({
    mutationFn: (input: Input) => act(client, input),
    onSettled: () => void queries.invalidateQueries(),
  })
}

export type Params = Record<string, string | undefined>

/** A view's state lives in its URL, so that it can be sent to a colleague. */
export function useParams(): [Params, (changes: Params) => void] {
  const [search, setSearch] = useSearchParams()
  const params: Params = Object.fromEntries(search)
  return [params, (changes) => setSearch(toSearch({ ...params, ...changes }))]
}

export function toSearch(params: Params): URLSearchParams {
  return new URLSearchParams(
    Object.entries(params).filter((entry): entry is [string, string] => Boolean(entry[1])),
  )
}
