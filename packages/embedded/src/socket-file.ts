import { connect } from 'node:net'
import { join } from 'node:path'

/** Only part of the socket's name: nothing listens on TCP. */
export const PORT = 5432

export function socketPath(socketDir: string): string {
  return join(socketDir, `.s.PGSQL.${PORT}`)
}

/** A killed owner leaves its socket file behind, so only connecting shows that one is alive. */
export function socketAnswers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path)
    socket.on('error', () => resolve(false))
    socket.once('connect', () => {
      socket.destroy()
      resolve(true)
    })
  })
}
