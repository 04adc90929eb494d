import { limitDisk, type PostgresServer, startPostgres, startPostgresProxy } from '@runlore/testing'

/** The fleet's database: one address, behind which the server and the network can fail. */
export interface Database {
  url: string
  primary: PostgresServer
  /** To be called once the schema is there. */
  prepare(): Promise<void>
  /** Every open connection stays open and carries nothing more. */
  silence(): void
  setDiskFull(isFull: boolean): Promise<void>
  /** Starts a synchronous standby, and returns the way to fail over to it. */
  addStandby(): Promise<() => Promise<void>>
  destroy(): Promise<void>
}

export async function startDatabase(): Promise<Database> {
  const servers = [await startPostgres({ durable: true })]
  const [first] = servers as [PostgresServer]
  const proxy = await startPostgresProxy(first.url)
  let disk: Awaited<ReturnType<typeof limitDisk>> | undefined

  const database: Database = {
    url: proxy.url,
    primary: first,
    prepare: async () => void (disk = await limitDisk(proxy.url)),
    silence: () => void proxy.silence(),
    setDiskFull: async (isFull) => disk?.setFull(isFull),
    async addStandby() {
      const standby = await database.primary.startStandby()
      servers.push(standby)
      // As a machine that is lost: it says no goodbye, and its address answers nothing.
      return async () => {
        proxy.isDeaf = true
        proxy.silence()
        await database.primary.destroy()
        await standby.promote()
        database.primary = standby
        proxy.leadTo(standby.url)
        proxy.isDeaf = false
      }
    },
    async destroy() {
      await Promise.all([proxy.close(), ...servers.map((server) => server.destroy())])
    },
  }
  return database
}
