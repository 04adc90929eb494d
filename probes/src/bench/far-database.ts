import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** A proxy in front of the rig's Postgres that holds each reply back, as a network would. */
export async function farDatabase(
  databaseUrl: string,
  ms: number,
): Promise<{ url: string; close(): void }> {
  const url = new URL(databaseUrl)
  const target = { host: url.hostname, port: Number(url.port), noDelay: true }
  // A timer of 0 ms would take 1.
  const later = (send: () => unknown): unknown => (ms === 0 ? send() : setTimeout(send, ms))
  const server = createServer({ noDelay: true }, (client: Socket) => {
    const database = connect(target)
    client.on('error', () => database.destroy()).pipe(database)
    database.on('error', () => client.destroy())
    database.on('data', (chunk: Buffer) => later(() => client.write(chunk)))
    database.on('end', () => later(() => client.end()))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  url.port = String((server.address() as AddressInfo).port)
  return { url: url.href, close: () => void server.close() }
}
