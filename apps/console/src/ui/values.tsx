import type { Run } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { moment, NONE, roughly, shortId, spelt } from '../format.ts'
import { href } from '../url.ts'

const TONES: Record<string, string> = {
  succeeded: 'good',
  active: 'good',
  approved: 'good',
  done: 'good',
  alive: 'good',
  running: 'busy',
  core: 'busy',
  waiting: 'warn',
  pending: 'warn',
  draining: 'warn',
  paused: 'warn',
  failed: 'bad',
  denied: 'bad',
  silent: 'bad',
  live: 'good',
  stale: 'bad',
}

export function Badge({ of, children }: { of: string; children?: ReactNode }): ReactNode {
  return <span className={`badge ${TONES[of] ?? ''}`}>{children ?? of}</span>
}

export function RunStatus({ run }: { run: Run }): ReactNode {
  return (
    <Badge of={run.status}>{run.waitingFor ? `waiting for ${run.waitingFor}` : run.status}</Badge>
  )
}

export function Ago({ time }: { time: string }): ReactNode {
  const ms = Date.now() - Date.parse(time)
  return (
    <time dateTime={time} title={moment(time)}>
      {Math.abs(ms) < 5000 ? 'just now' : ms > 0 ? `${roughly(ms)} ago` : `in ${roughly(-ms)}`}
    </time>
  )
}

export function RunLink({ id }: { id: string }): ReactNode {
  return (
    <Link className="mono" href={`/runs/${id}`}>
      {shortId(id)}
    </Link>
  )
}

export function UserLink({ id }: { id: string | null }): ReactNode {
  if (id === null) return NONE
  return (
    <Link className="name" href={href('/memory', { user: id })}>
      {spelt(id)}
    </Link>
  )
}

interface SessionLinkProps {
  userId: string
  sessionId: string
  messageId?: string | null | undefined
  children?: ReactNode
}

/** With a `messageId`, the session opens at that message. */
export function SessionLink({
  userId,
  sessionId,
  messageId,
  children,
}: SessionLinkProps): ReactNode {
  const params = { user: userId, session: sessionId, message: messageId ?? undefined }
  return (
    <Link className={children ? 'source' : 'name'} href={href('/chat', params)}>
      {children ?? spelt(sessionId)}
    </Link>
  )
}

export const ERASED = <p className="muted">Erased.</p>

const SHOWN_CHARS = 1500

/** Text from a user or a model. It is never read as markup. */
export function Text({ children, code }: { children: string; code?: boolean }): ReactNode {
  const [whole, setWhole] = useState(false)
  const isCut = !whole && children.length > SHOWN_CHARS
  return (
    <div className={code ? 'text code' : 'text'} dir="auto">
      {isCut ? `${children.slice(0, SHOWN_CHARS)}… ` : children}
      {isCut && (
        <button className="quiet" onClick={() => setWhole(true)}>
          Show all
        </button>
      )}
    </div>
  )
}

const ONE_LINE_CHARS = 90

export function Data({ value }: { value: unknown }): ReactNode {
  if (typeof value === 'string') return <Text code>{value}</Text>
  const indented = JSON.stringify(value, null, 2) ?? 'null'
  const line = indented.replaceAll(/\n */g, ' ')
  return <Text code>{line.length < ONE_LINE_CHARS ? line : indented}</Text>
}
