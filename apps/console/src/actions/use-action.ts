import type { RunloreClient } from '@runlore/client'
import { useMutation, useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useEffect, useRef } from 'react'
import { adviceFor, connect, isOutage, useConnection } from '../connection.ts'
import { useReport } from './outcomes.tsx'

export interface Action<Input> {
  /** Does nothing while the last one is under way. */
  start: (input: Input) => void
  isPending: boolean
  error: Error | null
}

/**
 * A change, after which everything on the page is read again. What `act` returns is reported as its
 * outcome, and a failure as "Could not WHAT". A caller that `showsFailure` itself has it reported only
 * if the operator has closed its dialog or left its view by then.
 */
export function useAction<Input = void>(
  act: (client: RunloreClient, input: Input) => Promise<ReactNode | void>,
  what: string,
  { showsFailure = false } = {},
): Action<Input> {
  const connection = useConnection()
  const queries = useQueryClient()
  const report = useReport()
  const isInView = useRef(false)
  useEffect(() => {
    isInView.current = true
    return () => void (isInView.current = false)
  }, [])
  // `isPending` changes only at the next render, which a double click can beat.
  const isUnderWay = useRef(false)
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (run: () => Promise<void>) => run(),
    onSettled() {
      isUnderWay.current = false
      void queries.invalidateQueries()
    },
  })

  async function perform(input: Input): Promise<void> {
    try {
      const text = await act(connect(connection, 'change'), input)
      if (text) report({ text })
    } catch (failure) {
      if (!showsFailure || !isInView.current)
        report({ text: failureOf(what, failure as Error), isFailure: true })
      throw failure
    }
  }

  function start(input: Input): void {
    if (isUnderWay.current) return
    isUnderWay.current = true
    mutate(() => perform(input))
  }
  return { start, isPending, error }
}

function failureOf(what: string, error: Error): string {
  return isOutage(error)
    ? `Tried to ${what}, which may or may not have happened. ${adviceFor(error)}`
    : `Could not ${what}. ${adviceFor(error)}`
}
