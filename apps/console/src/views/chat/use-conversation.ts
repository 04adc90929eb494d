import type { Message, Run, RunloreClient, Session, SessionRef } from '@runlore/client'
import { useRef } from 'react'
import { type Live, useLive } from '../../data.ts'

export interface Transcript {
  session: Session
  messages: Message[]
  /** The session's own runs, without those that they delegate to. Newest first. */
  turns: Run[]
  hasEarlier: boolean
}

export type LiveTranscript = Live<Transcript | null> & { showEarlier: () => void }

const AT_ONCE = 100

/** The end of a session, or as much of it as reaches back to the message `from`. */
export function useConversation(ref: SessionRef | undefined, from?: string): LiveTranscript {
  const key = JSON.stringify([ref, from])
  const reach = useRef({ key, last: AT_ONCE, from })
  if (reach.current.key !== key) reach.current = { key, last: AT_ONCE, from }

  const query = useLive(['conversation', key], async (client) => {
    const wanted = reach.current
    for (; ref; wanted.last *= 2) {
      const transcript = await read(client, ref, wanted.last)
      const isMissing = wanted.from && !transcript.messages.some(({ id }) => id === wanted.from)
      if (isMissing && transcript.hasEarlier) continue
      wanted.from = undefined
      return transcript
    }
    return null
  })
  function showEarlier(): void {
    reach.current.last += 2 * AT_ONCE
    void query.refetch()
  }
  return { ...query, showEarlier }
}

async function read(client: RunloreClient, ref: SessionRef, last: number): Promise<Transcript> {
  // Messages last: a run that is seen to have ended then has its answer among them, and a reply that
  // names the session's version has seen all that came before it.
  const [session, { data: turns }] = await Promise.all([
    client.sessions.get(ref),
    client.runs.list({ ...ref, turn: true, limit: Math.min(last, 1000) }),
  ])
  const all = await Array.fromAsync(client.sessions.messages(ref, { last: last + 1, limit: 1000 }))
  const messages = all.slice(-last)

  // The inputs of queued runs come last, and one that was scheduled long ago is not among the newest.
  const listed = new Set(turns.map(({ id }) => id))
  const unlisted = new Set(
    messages.slice(-10).flatMap(({ runId }) => (runId && !listed.has(runId) ? runId : [])),
  )
  const others = await Promise.all(Array.from(unlisted, (id) => client.runs.get(id)))
  return { session, messages, turns: [...turns, ...others], hasEarlier: all.length > last }
}
