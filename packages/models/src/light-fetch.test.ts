import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { brotliCompressSync, createGzip, deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { lightFetch } from './light-fetch.ts'

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

const POST = { method: 'POST', body: 'Grüße', headers: { 'x-key': 'k' } }

describe.each([
  ['fetch', fetch],
  ['lightFetch', lightFetch],
])('%s', (_, send) => {
  test('sends the request, and gives the status, the headers and the body', async () => {
    const url = await serve((request, response) => {
      void text(request).then((body) => {
        response.writeHead(429, { 'Retry-After': '7' })
        response.end([request.url, request.headers['x-key'], body].join(' '))
      })
    })
    const response = await send(`${url}/a?b=c`, POST)
    expect([response.status, response.headers.get('retry-after'), await response.text()]).toEqual([
      429,
      '7',
      '/a?b=c k Grüße',
    ])
  })

  test('follows a redirect', async () => {
    const url = await serve((request, response) => {
      if (request.url === '/new') request.pipe(response)
      else response.writeHead(308, { location: '/new' }).end('Moved')
    })
    expect(await (await send(url, POST)).text()).toBe('Grüße')
  })

  test('does not repeat a request whose result is elsewhere, or take the key there', async () => {
    const elsewhere = await serve(({ method, headers }, response) =>
      response.end(`${method} ${headers.authorization}`),
    )
    let calls = 0
    const url = await serve((_request, response) => {
      calls++
      response.writeHead(303, { location: elsewhere }).end()
    })
    const response = await send(url, { ...POST, headers: { authorization: 'Bearer k' } })
    expect([await response.text(), calls]).toEqual(['GET undefined', 1])
  })

  test.for([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ] as const)('reads a reply that comes as %s', async ([encoding, compress]) => {
    const url = await serve((_request, response) =>
      response.writeHead(200, { 'content-encoding': encoding }).end(compress('Grüße')),
    )
    expect(await (await send(url, POST)).text()).toBe('Grüße')
  })

  test.for(['abort', 'cancel'])('streams a compressed reply, and hangs up on %s', async (how) => {
    const closed = Promise.withResolvers<void>()
    const url = await serve((_request, response) => {
      const gzip = createGzip()
      gzip.pipe(response.on('close', closed.resolve).writeHead(200, { 'content-encoding': 'gzip' }))
      gzip.write('More', () => gzip.flush())
    })
    const controller = new AbortController()
    const reader = (await send(url, { ...POST, signal: controller.signal })).body!.getReader()
    expect(Buffer.from((await reader.read()).value as Uint8Array).toString()).toBe('More')
    if (how === 'abort') controller.abort(new Error('Stop'))
    else await reader.cancel()
    await closed.promise
    expect(await reader.read().catch(String)).toEqual(
      how === 'abort' ? 'Error: Stop' : { done: true },
    )
  })

  test('gives the status whatever words come with it', async () => {
    const url = await serve((_request, response) => response.writeHead(401, 'Non autorisé').end())
    expect((await send(url, POST)).status).toBe(401)
  })

  test('refuses a password in the URL, and does not just leave it out', async () => {
    const url = await serve((_request, response) => response.end())
    await expect(send(url.replace('//', '//ann:secret@'), POST)).rejects.toThrow('credentials')
  })

  test('fails with the cause if the connection breaks, before the reply or within it', async () => {
    const url = await serve((request, response) => {
      if (request.url === '/before') response.destroy()
      else response.write('Half', () => response.socket?.end())
    })
    const cause = { code: 'UND_ERR_SOCKET' }
    await expect(send(`${url}/before`, POST)).rejects.toMatchObject({
      message: 'fetch failed',
      cause,
    })
    await expect((await send(url, POST)).text()).rejects.toMatchObject({
      message: 'terminated',
      cause,
    })
  })

  test.for(['abort', 'cancel'])('hangs up on %s', async (how) => {
    const closed = Promise.withResolvers<void>()
    const url = await serve((_request, response) =>
      response.on('close', closed.resolve).write('More'),
    )
    const controller = new AbortController()
    const reader = (await send(url, { ...POST, signal: controller.signal })).body!.getReader()
    await reader.read()
    if (how === 'abort') controller.abort(new Error('Stop'))
    else await reader.cancel()
    await closed.promise
    expect(await reader.read().catch(String)).toEqual(
      how === 'abort' ? 'Error: Stop' : { done: true },
    )
  })
})

test("takes the place of Node's own fetch, but never of one that has been replaced", async () => {
  const url = await serve(({ headers }, response) => response.end(headers['accept-encoding']))
  expect(await (await lightFetch(url, POST)).text()).toBe('identity')
  vi.stubGlobal('fetch', async () => new Response('mocked'))
  onTestFinished(() => void vi.unstubAllGlobals())
  expect(await (await lightFetch(url, POST)).text()).toBe('mocked')
})
