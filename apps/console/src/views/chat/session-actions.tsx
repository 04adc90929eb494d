import type { AnsweredBy, Session } from '@runlore/client'
import type { ReactNode } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { spelt } from '../../format.ts'
import { Erase } from '../erasure/erase.tsx'

const refOf = ({ id, userId }: Session) => ({ userId, sessionId: id })

export function HandOver({
  session,
  to,
}: {
  session: Session | undefined
  to: AnsweredBy
}): ReactNode {
  const verb = to === 'human' ? 'Hand over' : 'Hand back'
  const change = useAction(async (client, shown: Session) => {
    await client.sessions.change(refOf(shown), { answeredBy: to })
    return `The session is now answered by ${to === 'human' ? 'a person, from the Inbox' : 'its agent'}.`
  }, `${verb.toLowerCase()} the session`)
  return (
    <button
      className="guarded"
      disabled={!session || session.answeredBy === to || change.isPending}
      onClick={() => session && change.start(session)}
    >
      {verb}
    </button>
  )
}

export function EraseSession({
  session,
  onDone,
}: {
  session: Session
  onDone?: () => void
}): ReactNode {
  return (
    <Erase
      verb="Erase session"
      title={`Erase the session ${spelt(session.id)} of ${spelt(session.userId)}`}
      erase={(client, options) => client.sessions.erase(refOf(session), options)}
      onDone={onDone}
    />
  )
}
