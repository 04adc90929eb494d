import { useEffect, useState } from 'react'

// Over HTTP/1.1 a browser has six connections to a host for all of its tabs, and a stream keeps one.
// So only the tab that was last used streams. The others lose nothing but the word-by-word text.
const tabs = new BroadcastChannel('runlore.stream')

/** Whether this tab may hold a live stream. It asks for that when it is wanted or gets the focus. */
export function useStreamTurn(isWanted: boolean): boolean {
  const [hasTurn, setHasTurn] = useState(false)
  useEffect(() => {
    if (!isWanted) return undefined
    const stop = new AbortController()
    let claimedAt = 0
    function claim(): void {
      setHasTurn(!document.hidden)
      if (document.hidden) return
      claimedAt = Date.now() + Math.random()
      tabs.postMessage(claimedAt)
    }
    function yieldTo({ data: theirs }: MessageEvent<number>): void {
      if (theirs > claimedAt) setHasTurn(false)
    }
    tabs.addEventListener('message', yieldTo, stop)
    addEventListener('focus', claim, stop)
    document.addEventListener('visibilitychange', claim, stop)
    claim()
    return () => {
      stop.abort()
      setHasTurn(false)
    }
  }, [isWanted])
  return isWanted && hasTurn
}
