import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { parseAllowedHost } from './address-rule.ts'
import { AddressRefused, createOutbound } from './guarded-fetch.ts'

async function startServer(answer: RequestListener = (_request, response) => response.end('hi')) {
  const seen = { connections: 0, port: 0 }
  const server = createServer(answer).on('connection', () => seen.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  seen.port = (server.address() as AddressInfo).port
  return seen
}

function allowing(...entries: string[]) {
  const outbound = createOutbound(entries.flatMap((entry) => parseAllowedHost(entry) ?? []))
  onTestFinished(() => outbound.close())
  return outbound
}

test.each(['http://127.0.0.1', 'http://localhost', 'https://localhost'])(
  '%s is refused before any connection is made',
  async (origin) => {
    const server = await startServer()
    await expect(allowing().fetch(`${origin}:${server.port}/`)).rejects.toThrow(AddressRefused)
    expect(server.connections).toBe(0)
  },
)

test('a listed host is called', async () => {
  const { port } = await startServer()
  const response = await allowing('127.0.0.1').fetch(`http://127.0.0.1:${port}/`)
  expect(await response.text()).toBe('hi')
})

test.each(['127.0.0.1', 'localhost'])('a redirect to %s needs its own entry', async (host) => {
  const target = await startServer()
  const { port } = await startServer((_request, response) =>
    response.writeHead(307, { location: `http://${host}:${target.port}/` }).end(),
  )
  const url = `http://127.0.0.1:${port}/`
  await expect(allowing(`127.0.0.1:${port}`).fetch(url)).rejects.toThrow(/RUNLORE_ALLOW_HOSTS/)
  expect(target.connections).toBe(0)

  const followed = await allowing(`127.0.0.1:${port}`, `${host}:${target.port}`).fetch(url)
  expect(await followed.text()).toBe('hi')
})
