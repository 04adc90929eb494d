import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { Link, Route, Switch, useLocation } from 'wouter'
import {
  connect,
  type Credentials,
  loadCredentials,
  saveCredentials,
  watchCredentials,
} from './credentials.ts'
import { ClientContext, createCache, hasStatus, useLive } from './data.ts'
import { Empty, Page } from './ui/layout.tsx'
import { Agents } from './views/agents.tsx'
import { Approvals } from './views/approvals.tsx'
import { Chat } from './views/chat/chat.tsx'
import { Cost } from './views/cost.tsx'
import { Memory } from './views/memory/memory.tsx'
import { Outbox } from './views/outbox.tsx'
import { Overview } from './views/overview.tsx'
import { RunPage } from './views/run/run-page.tsx'
import { Runs } from './views/runs/runs.tsx'
import { SignIn } from './views/sign-in.tsx'

export function App(): ReactNode {
  const [credentials, setCredentials] = useState(loadCredentials)
  // Before the first paint, so that no link is opened unheard.
  useLayoutEffect(() => watchCredentials(setCredentials), [])

  function change(next: Credentials | undefined): void {
    saveCredentials(next)
    setCredentials(next)
  }

  return (
    <Connection key={JSON.stringify(credentials)} credentials={credentials}>
      {credentials ? (
        <Shell app={credentials.app} onChange={change} />
      ) : (
        <SignIn onSignIn={change} />
      )}
    </Connection>
  )
}

/** Each sign-in has a cache of its own, so nothing that one key read is shown to the next. */
function Connection({
  credentials,
  children,
}: {
  credentials: Credentials | undefined
  children: ReactNode
}): ReactNode {
  const [queries] = useState(createCache)
  const [client] = useState(() => credentials && connect(credentials))
  return (
    <QueryClientProvider client={queries}>
      <ClientContext value={client}>{children}</ClientContext>
    </QueryClientProvider>
  )
}

function Shell({
  app,
  onChange,
}: {
  app: string | undefined
  onChange: (next: Credentials | undefined) => void
}): ReactNode {
  const approvals = useLive(['approvals', 'waiting'], (client) =>
    client.approvals.list({ status: 'pending' }),
  )
  const outbox = useLive(['outbox', 'stats'], (client) => client.outbox.stats())
  const main = useArrival()
  if (approvals.error && hasStatus(approvals.error, 401)) {
    return <SignIn onSignIn={onChange} notice={approvals.error.message} />
  }

  return (
    <div className="shell">
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="side">
        <div className="brand">
          <img src="/icon.svg" alt="" /> Runlore
        </div>
        <nav aria-label="Views">
          <NavLink href="/" label="Overview" />
          <NavLink href="/runs" label="Runs" />
          <NavLink href="/chat" label="Chat" />
          <NavLink href="/approvals" label="Approvals" badge={approvals.data?.data.length} />
          <NavLink href="/memory" label="Memory" />
          <NavLink href="/outbox" label="Outbox" badge={outbox.data?.dead} alarming />
          <NavLink href="/cost" label="Cost" />
          <NavLink href="/agents" label="Agents and tools" />
        </nav>
        <div className="account">
          {app && <span className="muted">App {app}</span>}
          <button className="quiet" onClick={() => onChange(undefined)}>
            Sign out
          </button>
        </div>
      </header>
      <main ref={main} id="main" tabIndex={-1}>
        <Switch>
          <Route path="/" component={Overview} />
          <Route path="/runs" component={Runs} />
          <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
          <Route path="/chat" component={Chat} />
          <Route path="/approvals" component={Approvals} />
          <Route path="/memory" component={Memory} />
          <Route path="/outbox" component={Outbox} />
          <Route path="/cost" component={Cost} />
          <Route path="/agents" component={Agents} />
          <Route>
            <Page title="No such page">
              <Empty>
                Go to the <Link href="/">overview</Link>.
              </Empty>
            </Page>
          </Route>
        </Switch>
      </main>
    </div>
  )
}

/** Does what loading a page would: a new view starts at its top, and so does the keyboard. */
function useArrival(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null)
  const [path] = useLocation()
  const shown = useRef(path)
  useEffect(() => {
    if (shown.current === path) return
    shown.current = path
    scrollTo(0, 0)
    main.current?.focus({ preventScroll: true })
  }, [path])
  return main
}

function NavLink({
  href,
  label,
  badge = 0,
  alarming,
}: {
  href: string
  label: string
  badge?: number | undefined
  alarming?: boolean
}): ReactNode {
  const [path] = useLocation()
  const isCurrent = href === '/' ? path === href : path.startsWith(href)
  return (
    <Link href={href} aria-current={isCurrent ? 'page' : undefined}>
      {label}{' '}
      {badge > 0 && (
        <span className={alarming ? 'count alarming' : 'count'}>{badge > 99 ? '99+' : badge}</span>
      )}
    </Link>
  )
}
