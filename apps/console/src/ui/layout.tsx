import { type ReactNode, useEffect } from 'react'
import { hasStatus, type Live } from '../data.ts'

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
  const isForbidden = hasStatus(error, 403)
  return (
    <p className={isForbidden ? 'empty' : 'failure'} role="alert">
      {adviceFor(error)} {onRetry && !isForbidden && <button onClick={onRetry}>Try again</button>}
    </p>
  )
}

function adviceFor(error: Error): string {
  // Each browser has its own words for a request that got no answer.
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message))
    return 'The API cannot be reached. Check that Runlore is running.'
  if (hasStatus(error, 404)) return `${error.message} It may have been erased, or be another app's.`
  return hasStatus(error, 403)
    ? 'This needs an admin key. Sign out, and sign in with one.'
    : error.message
}

/** While the API is away, what was last read stays in view under the error. */
export function Loaded<T>({
  query,
  children,
}: {
  query: Live<T>
  children: (data: T) => ReactNode
}): ReactNode {
  const isGone = hasStatus(query.error, 404)
  return (
    <>
      <Failure error={query.error} onRetry={() => void query.refetch()} />
      {query.data === undefined && !query.error && (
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
