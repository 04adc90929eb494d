export interface Credentials {
  apiKey: string
  /** The operator's, for approvals and replies. */
  name?: string | undefined
}

const STORED = 'runlore.credentials'

/** A sign-in link has the key in its fragment, which no server sees. It leaves the URL at once. */
export function loadCredentials(): Credentials | undefined {
  const apiKey = new URLSearchParams(location.hash.slice(1)).get('key')
  if (apiKey) {
    saveCredentials({ apiKey, name: stored()?.name })
    history.replaceState(null, '', location.pathname + location.search)
  }
  return stored()
}

function stored(): Credentials | undefined {
  const text = localStorage.getItem(STORED)
  return text ? (JSON.parse(text) as Credentials) : undefined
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
