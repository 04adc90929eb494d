import type { Run } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { toSearch } from '../data.ts'
import { moment, NONE, roughly, shortId } from '../format.ts'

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
  return id === null ? (
    NONE
  ) : (
    <Link href={`/memory?${toSearch({ user: id }).toString()}`}>{id}</Link>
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
