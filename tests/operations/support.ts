import { waitFor } from '@runlore/testing'
import type { Client } from '../support/client.ts'
import { runlore } from '../support/process.ts'

export const rows = async (client: Client, query = '') =>
  (await client.get(`/v1/outbox?limit=1000&${query}`)).data

/** Waits until exactly this many rows match, and returns them. */
export const rowsWhen = (client: Client, query: string, count: number) =>
  waitFor(
    async () => {
      const found = await rows(client, query)
      return found.length === count && found
    },
    { what: `${count} outbox rows with ${query}` },
  )

/** Waits until a handler's only row has failed this often and is waiting again. */
export const afterFailures = (client: Client, handler: string, failures: number) =>
  waitFor(
    async () => {
      const [row] = await rows(client, `handler=${handler}&status=pending`)
      if (!row || row.failures < failures) return undefined
      const detail = await client.get(`/v1/outbox/${row.eventId}/${row.handler}`)
      if (detail.attempts.length !== detail.failures) return undefined
      return {
        ...detail,
        delayMs: Date.parse(detail.runAt) - Date.parse(detail.attempts.at(-1).at),
      }
    },
    { what: `${failures} failures of ${handler}` },
  )

export const audit = async (client: Client, query = '') =>
  (await client.get(`/v1/audit?${query}`)).data

/** Runs a command that must succeed, and reads its JSON. */
export async function cliJson(env: Record<string, string>, ...args: string[]) {
  const { code, stdout, stderr } = await runlore([...args, '--json'], { env })
  if (code !== 0) throw new Error(`runlore ${args.join(' ')} exited with ${code}: ${stderr}`)
  return JSON.parse(stdout)
}

/** Writes this many message.recorded events, and causes no other work. */
export function recordMessages(client: Client, count: number) {
  const messages = Array.from({ length: count }, () => ({ role: 'user', content: 'Hello' }))
  return client.post('/v1/users/ada/sessions/notes/messages', { messages, memory: 'none' })
}

/** A config whose handler "crm" fails for good while `broken` is set. */
export function brittleHandler(on: 'run.succeeded' | 'message.recorded' = 'run.succeeded') {
  const crm = { broken: true, delivered: [] as string[] }
  const handle = ({ id }: { id: string }) => {
    if (crm.broken) throw new Error('The CRM is down.')
    crm.delivered.push(id)
  }
  return { crm, config: { handlers: { crm: { on: [on], maxAttempts: 1, handle } } } }
}
