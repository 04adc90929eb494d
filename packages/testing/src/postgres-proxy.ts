import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface PostgresProxy {
  /** The database's URL, through the proxy. */
  url: string
  /** All that Postgres has sent to its clients so far. */
  bytesRead: number
  close(): Promise<void>
}

/** A TCP proxy on 127.0.0.1, in front of a Postgres that the caller has started. */
export async function startPostgresProxy(databaseUrl: string): Promise<PostgresProxy> {
  const url = new URL(databaseUrl)
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true }
  const open = new Set<Socket>()
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target)
    database.on('data', (chunk) => (proxy.bytesRead += chunk.length))
    client.pipe(database).pipe(client)
    for (const socket of [client, database]) {
      open.add(socket)
      socket.on('error', () => {})
      socket.on('close', () => {
        open.delete(socket)
        client.destroy()
        database.destroy()
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  const proxy: PostgresProxy = {
    url: url.href,
    bytesRead: 0,
    async close() {
      for (const socket of open) socket.destroy()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return proxy
}
