import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface PostgresProxy {
  /** The database's URL, through the proxy. */
  url: string
  /** All that Postgres has sent to its clients so far. */
  bytesRead: number
  /** While true, new connections are accepted and never answered. */
  isDeaf: boolean
  /** While true, new connections are told a backend id that is not theirs, as Neon's are. */
  makesUpIds: boolean
  /**
   * Lets nothing more through the open connections, not even their closing, and says how many.
   * With `calling`, only those on which that SQL function has been called.
   */
  silence(calling?: string): number
  /** Where new connections go from now on. */
  leadTo(databaseUrl: string): void
  close(): Promise<void>
}

interface Link {
  functions: Set<string>
  isSilent: boolean
}

/** BackendKeyData: its type, and a length of 12. The backend's id follows. */
const KEY_DATA = Buffer.from('K\0\0\0\x0c', 'latin1')

/** A TCP proxy on 127.0.0.1, in front of a Postgres that the caller has started. */
export async function startPostgresProxy(databaseUrl: string): Promise<PostgresProxy> {
  const url = new URL(databaseUrl)
  let target = new URL(databaseUrl)
  const sockets = new Set<Socket>()
  const links = new Set<Link>()

  function forward(from: Socket, to: Socket, link: Link, look: (chunk: Buffer) => void): void {
    sockets.add(from)
    from.on('error', () => {})
    from.on('data', (chunk: Buffer) => {
      if (link.isSilent) return
      look(chunk)
      to.write(chunk)
    })
    from.on('end', () => link.isSilent || to.end())
    from.on('close', () => {
      sockets.delete(from)
      links.delete(link)
      if (!link.isSilent) to.destroySoon()
    })
  }

  const options = { noDelay: true, allowHalfOpen: true }
  const server = createServer(options, (client) => {
    const port = Number(target.port || 5432)
    const database = connect({ host: target.hostname, port, ...options })
    const link: Link = { functions: new Set(), isSilent: proxy.isDeaf }
    let hasFalseIdDue = proxy.makesUpIds
    links.add(link)
    forward(client, database, link, (chunk) => {
      for (const [name] of chunk.toString('latin1').matchAll(/runlore\.\w+(?=\()/g)) {
        link.functions.add(name)
      }
    })
    forward(database, client, link, (chunk) => {
      proxy.bytesRead += chunk.length
      const at = hasFalseIdDue ? chunk.indexOf(KEY_DATA) : -1
      if (at < 0) return
      chunk.writeInt32BE(2 ** 30, at + KEY_DATA.length)
      hasFalseIdDue = false
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  const proxy: PostgresProxy = {
    url: url.href,
    bytesRead: 0,
    isDeaf: false,
    makesUpIds: false,
    silence(calling) {
      const chosen = Array.from(links).filter(
        ({ functions, isSilent }) => !isSilent && (!calling || functions.has(calling)),
      )
      for (const link of chosen) link.isSilent = true
      return chosen.length
    },
    leadTo: (next) => void (target = new URL(next)),
    async close() {
      for (const socket of sockets) socket.destroy()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return proxy
}
