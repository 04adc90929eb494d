import type { ReactNode } from 'react'
import { useLive } from '../data.ts'
import { useOperator } from '../operator.ts'
import { submitted } from '../ui/controls.tsx'
import { Badge } from '../ui/values.tsx'
import { goTo, href } from '../url.ts'

export function TopBar({ isStale }: { isStale: boolean }): ReactNode {
  const { admin, app } = useOperator()
  return (
    <section className="top-bar" aria-label="Where you are">
      {admin ? (
        <AppSwitcher app={app} />
      ) : (
        <span className="app clamped">
          <span className="muted">App</span> <b>{app}</b>
        </span>
      )}
      <form role="search" onSubmit={submitted(({ q }) => goTo(href('/find', { q })))}>
        <input
          name="q"
          type="search"
          aria-label="Find"
          placeholder="Find a run, user or session"
          required
        />
      </form>
      <Badge of={isStale ? 'stale' : 'live'} />
    </section>
  )
}

function AppSwitcher({ app }: { app: string }): ReactNode {
  const apps = useLive(['apps'], (client) => client.apps(), 30_000)
  const known = apps.data?.data.map(({ name }) => name)
  const names = new Set([app, ...(known ?? [])])
  // An admin key can act in any name, so a mistyped app would look like a quiet and healthy one.
  const captionOf = (name: string): string =>
    known?.includes(name) === false ? `${name} (unused)` : name
  // The same ids mean something else in another app, so only the kind of view is kept.
  const view = (): string => /^\/(?!erasures|find)\w*/.exec(location.pathname)?.[0] ?? '/'
  return (
    <label className="app">
      <span className="muted">App</span>
      <select
        aria-label="App"
        value={app}
        onChange={({ target }) => goTo(href(view(), { app: target.value }))}
      >
        {Array.from(names)
          .sort()
          .map((name) => (
            <option key={name} value={name}>
              {captionOf(name)}
            </option>
          ))}
      </select>
    </label>
  )
}
