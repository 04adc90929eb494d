import { createClient, type RunloreClient } from '@runlore/client'

export interface Credentials {
  apiKey: string
  /** For an admin key. An app's own key needs none. */
  app?: string | undefined
}

const STORED = 'runlore.credentials'

/** A sign-in link has the key in its fragment, which no server sees. It leaves the URL at once. */
export function loadCredentials(): Credentials | undefined {
  const apiKey = new URLSearchParams(location.hash.slice(1)).get('key')
  if (apiKey) {
    saveCredentials({ apiKey })
    history.replaceState(null, '', location.pathname + location.search)
  }
  const stored = localStorage.getItem(STORED)
  return stored ? (JSON.parse(stored) as Credentials) : undefined
}

/** A link opened in this tab loads no page, and another tab may sign in or out. */
export function watchCredentials(onChange: (next: Credentials | undefined) => void): () => void {
  const stop = new AbortController()
  const reload = (): void => onChange(loadCredentials())
  addEventListener('hashchange', () => location.hash.startsWith('#key=') && reload(), stop)
  addEventListener('storage', ({ key }) => (key ?? STORED) === STORED && reload(), stop)
  return () => stop.abort()
}

export function saveCredentials(credentials: Credentials | undefined): void {
  if (credentials) localStorage.setItem(STORED, JSON.stringify(credentials))
  else localStorage.removeItem(STORED)
}

export function connect(credentials: Credentials): RunloreClient {
  return createClient({ ...credentials, url: location.origin, maxRetries: 2 })
}
