import type { RunloreClient } from '@runlore/client'
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query'
import { createContext, use } from 'react'
import { useSearchParams } from 'wouter'

export const ClientContext = createContext<RunloreClient | undefined>(undefined)

export function useClient(): RunloreClient {
  return use(ClientContext) as RunloreClient
}

const LIVE_MS = 3000

/** Data that is read again every few seconds while the page is in view. */
export function useLive<T>(
  key: unknown[],
  read: (client: RunloreClient) => PromiseLike<T>,
  everyMs: number | false = LIVE_MS,
): UseQueryResult<T> {
  const client = useClient()
  return useQuery({ queryKey: key, queryFn: async () => read(client), refetchInterval: everyMs })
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
