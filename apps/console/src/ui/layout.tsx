import { type ReactNode, useEffect, useState } from 'react'
import { adviceFor, hasStatus, isOutage, useConnection } from '../connection.ts'
import type { Live } from '../data.ts'

interface Titled {
  title: string
  aside?: ReactNode
  children: ReactNode
}

/** A `status` goes beside the title, so that the buttons stay where they are when it changes. */
export function Page({
  title,
  status,
  aside,
  children,
}: Titled & { status?: ReactNode }): ReactNode {
  const { app } = useConnection()
  useEffect(() => {
    document.title = `${title} · ${app} · Runlore`
  }, [title, app])
  return (
    <>
      <div className="page-head">
        <div className="row grows">
          <h1>{title}</h1>
          {status}
        </div>
        {aside && <div className="row">{aside}</div>}
      </div>
      {children}
    </>
  )
}

export function Card({ title, aside, children }: Titled): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <h2>{title}</h2>
        {aside && <div className="row">{aside}</div>}
      </div>
      {children}
    </section>
  )
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>
}

export function Failure({
  error,
  onRetry,
}: {
  error: Error | null
  onRetry?: () => void
}): ReactNode {
  if (!error) return null
  const isForbidden = hasStatus(error, 403)
  return (
    <p className={isForbidden ? 'empty' : 'failure'} role="alert">
      {adviceFor(error)} {onRetry && !isForbidden && <button onClick={onRetry}>Try again</button>}
    </p>
  )
}

/** While the API is away, what was last read stays in view, and the shell says that it is stale. */
export function Loaded<T>({
  query,
  children,
}: {
  query: Live<T>
  children: (data: T) => ReactNode
}): ReactNode {
  const isStale = query.data !== undefined && isOutage(query.error)
  return (
    <>
      <Failure error={isStale ? null : query.error} onRetry={() => void query.refetch()} />
      {query.data === undefined && !query.error && (
        <p className="empty" role="status">
          Loading…
        </p>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  )
}

export function Stat({
  label,
  value,
  note,
  alarming,
}: {
  label: string
  value: ReactNode
  note?: ReactNode
  alarming?: boolean
}): ReactNode {
  return (
    <div className="stat">
      <span className="muted">{label}</span>
      <strong className={alarming ? 'bad' : undefined}>{value}</strong>
      {note && <span className="muted name">{note}</span>}
    </div>
  )
}

/** What is inside is made, and so read from the API, only once it is opened. */
export function Disclosure({
  summary,
  children,
}: {
  summary: ReactNode
  children: ReactNode
}): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  )
}

/** Pairs of a name and a value. Those without a value are left out. */
export function Facets({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="call">
      {Object.entries(of).map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  )
}
