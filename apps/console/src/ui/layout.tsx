import { RunloreError } from '@runlore/client'
import type { UseQueryResult } from '@tanstack/react-query'
import { type ReactNode, useEffect } from 'react'

interface Titled {
  title: string
  aside?: ReactNode
  children: ReactNode
}

export function Page({ title, aside, children }: Titled): ReactNode {
  useEffect(() => {
    document.title = `${title} · Runlore`
  }, [title])
  return (
    <>
      <div className="page-head">
        <h1>{title}</h1>
        <div className="row">{aside}</div>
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
  const isForbidden = error instanceof RunloreError && error.status === 403
  return (
    <p className={isForbidden ? 'empty' : 'failure'} role="alert">
      {adviceFor(error)} {onRetry && !isForbidden && <button onClick={onRetry}>Try again</button>}
    </p>
  )
}

function adviceFor(error: Error): string {
  if (!(error instanceof RunloreError))
    return 'The API cannot be reached. Check that Runlore is running.'
  return error.status === 403
    ? 'This needs an admin key. Sign out, and sign in with one.'
    : error.message
}

/** While the API is away, what was last read stays in view under the error. */
export function Loaded<T>({
  query,
  children,
}: {
  query: UseQueryResult<T>
  children: (data: T) => ReactNode
}): ReactNode {
  const isGone = query.error instanceof RunloreError && query.error.status === 404
  return (
    <>
      <Failure error={query.error} onRetry={() => void query.refetch()} />
      {query.isPending && (
        <p className="empty" role="status">
          Loading…
        </p>
      )}
      {query.data !== undefined && !isGone && children(query.data)}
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
      {note && <span className="muted">{note}</span>}
    </div>
  )
}
