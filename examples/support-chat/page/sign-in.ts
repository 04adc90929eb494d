export interface Customer {
  name: string
  /** Runlore's address, and the chat. */
  url: string
  agent: string
  chatId: string
  /** Gives a token that has time left. */
  token: () => Promise<string>
}

type Issued = Omit<Customer, 'token'> & { token: string; expiresAt: string }

async function issue(): Promise<Issued | undefined> {
  const reply = await fetch('/api/token', { method: 'POST' })
  if (reply.status === 401) return undefined
  if (!reply.ok) throw new Error('The shop cannot be reached.')
  return reply.json()
}

export async function signedIn(): Promise<Customer | undefined> {
  const first = await issue()
  if (!first) return undefined
  let issued = first
  return {
    ...first,
    async token() {
      if (Date.parse(issued.expiresAt) - Date.now() < 60_000) issued = (await issue()) ?? issued
      return issued.token
    },
  }
}
