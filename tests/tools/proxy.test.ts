import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'

const source = (path: string) => JSON.stringify(new URL(`../../packages/${path}`, import.meta.url))

test.runIf(process.allowedNodeEnvironmentFlags.has('--use-env-proxy'))(
  "model calls keep to Node's proxy after a remote tool has been called",
  async () => {
    const proxied: string[] = []
    // The server is its own proxy.
    const server = createServer((request, response) => {
      if (request.url?.startsWith('http')) proxied.push(request.url)
      response.end()
    }).listen(0, '127.0.0.1')
    await once(server, 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    const { port } = server.address() as AddressInfo
    server.on('connect', (request, socket) => {
      proxied.push(request.url!)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket
        .on('error', () => {})
        .pipe(connect(port, '127.0.0.1').on('error', () => {}))
        .pipe(socket)
    })
    const url = `http://127.0.0.1:${port}`
    const program = `
      import { createOutbound } from ${source('tools/src/outbound/guarded-fetch.ts')}
      import { lightFetch } from ${source('models/src/light-fetch.ts')}
      await createOutbound([]).fetch('${url}', {}).catch(() => {})
      await lightFetch('${url}', { method: 'POST', body: '{}' })
      process.exit()`
    const env = { NODE_USE_ENV_PROXY: '1', HTTP_PROXY: url }
    await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], { env })
    expect(proxied).toHaveLength(1)
  },
)
