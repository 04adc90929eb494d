import { useRef } from 'react'

interface RepeatKey {
  /** The same for the same request, until `done`. */
  of: (request: unknown) => string
  done: () => void
}

/** When a reply is lost, the operator sends again. With this key, the API knows that it is a repeat. */
export function useRepeatKey(): RepeatKey {
  const last = useRef<{ request: string; key: string }>(undefined)
  return {
    of(given) {
      const request = JSON.stringify(given)
      // crypto.randomUUID is missing from pages that are not served over HTTPS.
      const key = `console-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`
      if (last.current?.request !== request) last.current = { request, key }
      return last.current.key
    },
    done: () => void (last.current = undefined),
  }
}
