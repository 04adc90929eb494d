// A stand-in for your own systems. The first request for two of its accounts fails.
import { createServer, type Server } from 'node:http'
import { json } from 'node:stream/consumers'

export interface Crm {
  server: Server
  /** The accounts that have been asked for, and the reports that have come, by their key. */
  fetched: string[]
  reports: Map<unknown, unknown>
}

export function startCrm(url: URL): Crm {
  const ids = Array.from({ length: 20 }, (_, index) => `account-${index + 1}`)
  const flaky = new Set(['account-7', 'account-13'])
  const fetched: string[] = []
  const reports = new Map<unknown, unknown>()

  const server = createServer((request, response) => {
    const send = (body: unknown): void => void response.end(JSON.stringify(body))
    const [, , id] = (request.url ?? '').split('/')
    if (request.method === 'POST') {
      const key = request.headers['idempotency-key']
      return void json(request).then((report) => send(reports.set(key, report).size))
    }
    if (!id) return send(ids)
    fetched.push(id)
    response.statusCode = flaky.delete(id) ? 503 : 200
    send({ id, unpaidInvoices: ids.indexOf(id) % 3 })
  })
  return { server: server.listen(Number(url.port), url.hostname), fetched, reports }
}
