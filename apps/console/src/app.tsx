import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react'
import { Router } from 'wouter'
import { type Connection, ConnectionContext, hasStatus } from './connection.ts'
import {
  type Credentials,
  loadCredentials,
  saveCredentials,
  watchCredentials,
} from './credentials.ts'
import { createCache, useLive } from './data.ts'
import { OperatorContext } from './operator.ts'
import { Shell } from './shell/shell.tsx'
import { Loaded } from './ui/layout.tsx'
import { inSameApp, setParams, useParams } from './url.ts'
import { SignIn } from './views/sign-in.tsx'

type Change = (next: Credentials | undefined) => void

export function App(): ReactNode {
  const { app } = useParams()
  const [credentials, setCredentials] = useState(loadCredentials)
  // Before the first paint, so that no link is opened unheard.
  useLayoutEffect(() => watchCredentials(setCredentials), [])

  const change: Change = (next) => {
    saveCredentials(next)
    setCredentials(next)
  }
  const apiKey = credentials?.apiKey ?? ''
  return (
    <Connected key={`${apiKey} ${app}`} apiKey={apiKey} app={app}>
      {credentials ? (
        <SignedIn credentials={credentials} onChange={change} />
      ) : (
        <SignIn onSignIn={change} />
      )}
    </Connected>
  )
}

/** Each key and app has a cache of its own, so nothing that was read in one is shown in the next. */
function Connected({ children, ...given }: Connection & { children: ReactNode }): ReactNode {
  const [queries] = useState(createCache)
  const [connection] = useState(given)
  return (
    <QueryClientProvider client={queries}>
      <ConnectionContext value={connection}>
        <Router hrefs={inSameApp} aroundNav={(go, to, options) => go(inSameApp(to), options)}>
          {children}
        </Router>
      </ConnectionContext>
    </QueryClientProvider>
  )
}

function SignedIn({
  credentials,
  onChange,
}: {
  credentials: Credentials
  onChange: Change
}): ReactNode {
  const { app } = useParams()
  const caller = useLive(['whoami'], (client) => client.whoami())
  const ownApp = caller.data?.app
  useEffect(() => {
    if (!app && ownApp) setParams({ app: ownApp }, { replace: true })
  }, [app, ownApp])

  if (hasStatus(caller.error, 401)) {
    return <SignIn onSignIn={onChange} notice={caller.error?.message} />
  }
  if (app && caller.data) {
    return (
      <OperatorContext value={{ ...caller.data, name: credentials.name?.trim() || undefined }}>
        <Shell credentials={credentials} onChange={onChange} />
      </OperatorContext>
    )
  }
  return (
    <main className="sign-in">
      <div className="card stack">
        <h1>Runlore</h1>
        {hasStatus(caller.error, 404) || hasStatus(caller.error, 400) ? (
          <p className="failure text" role="alert">
            This link is for the app “{app}”, which your key cannot act in. Go to{' '}
            <a href="/">your own app</a>, or use another key.
          </p>
        ) : (
          <Loaded query={caller}>{() => null}</Loaded>
        )}
        {caller.error && <button onClick={() => onChange(undefined)}>Use another key</button>}
      </div>
    </main>
  )
}
