import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { createClient } from '../../packages/client/src/index.ts'
import { ADMIN_KEY } from '../support/client.ts'
import { startWorld, type World } from '../support/world.ts'
import { download, named, statusOf, storedBytes, upload } from './support.ts'

const MIB = 1024 * 1024

/** An upload whose body the test writes. */
function begin(world: World, headers: Record<string, string> = {}) {
  const sending = request(`${world.url}/v1/files?userId=ann`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ADMIN_KEY}`, ...headers },
  })
  sending.on('error', () => {}).flushHeaders()
  onTestFinished(() => void sending.destroy())
  const reply = async () => {
    const [response] = (await once(sending, 'response')) as [IncomingMessage]
    return { status: response.statusCode, body: await json(response) }
  }
  return { sending, reply }
}

async function leftovers({ sql }: World) {
  const rows = await sql`select from runlore.uploads union all select from runlore.file_chunks
    union all select from runlore.events where type = 'file.stored'`
  return rows.length
}

test.for([0, 1, 256 * 1024, MIB + 1])('%i bytes come back as they were sent', async (size) => {
  const world = await startWorld()
  const bytes = randomBytes(size)
  const file = await upload(world, bytes, { name: 'a.pdf' })
  expect(file).toEqual({ id: file.id, name: 'a.pdf', mediaType: 'application/pdf', bytes: size })
  expect(await world.get(`/v1/files/${file.id}`)).toEqual(file)
  expect((await download(world, file)).equals(bytes)).toBe(true)

  const { key } = await createKey(world.log, 'other')
  for (const [method, path] of [
    ['GET', ''],
    ['GET', '/content'],
    ['DELETE', ''],
  ] as const) {
    expect((await world.call(method, `/v1/files/${file.id}${path}`, { key })).status).toBe(404)
  }
  const receipt = await world.ok('DELETE', `/v1/files/${file.id}`)
  expect([receipt.kind, await statusOf(world, file)]).toEqual(['file', 404])
  await world.drained()
  expect((await world.get(`/v1/erasures/${receipt.id}`)).status).toBe('done')
  expect(await storedBytes(world)).toBe(0)
})

test('no upload is served as a page, and its name stays text', async () => {
  const world = await startWorld({}, { worker: false })
  const name = 'å "1";\r\nSet-Cookie: a=b\\%41\'*张😀.html'
  const types = ['text/html', 'TEXT/HTML; charset=utf-8', 'image/svg+xml', 'text/plain;,text/html']
  for (const type of types) {
    const file = await upload(world, '<script>alert(1)</script>', { name }, type)
    const { headers } = await world.call('GET', `/v1/files/${file.id}/content`)
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      'content-security-policy': "sandbox; default-src 'none'",
    })
    const [, encoded = ''] =
      /^attachment; filename="[^"\\;%]+"; filename\*=UTF-8''([\w.%-]+)$/.exec(
        headers.get('content-disposition')!,
      ) ?? []
    expect([decodeURIComponent(encoded), file.name]).toEqual([name, name])
  }
  const image = await upload(world, 'png', {}, 'image/png')
  const { headers } = await world.call('GET', `/v1/files/${image.id}/content`)
  expect(headers.get('content-type')).toBe('image/png')
})

test("a form is refused, and curl's default type gives way to the name's", async () => {
  const world = await startWorld({}, { worker: false })
  await expect(upload(world, 'x', {}, 'multipart/form-data; boundary=a')).rejects.toThrow('a form')
  await expect(upload(world, 'x', {}, 'pdf')).rejects.toThrow('must be a media type')
  const file = await upload(world, 'x', { name: 'a.CSV' }, 'application/x-www-form-urlencoded')
  expect(file.mediaType).toBe('text/csv')
})

test('an upload that is too large is refused before it ends, and leaves nothing', async () => {
  const world = await startWorld({ limits: { fileBytes: MIB } }, { worker: false })
  const refusal = { status: 413, body: { detail: expect.stringContaining('limits.fileBytes') } }
  expect(await begin(world, { 'content-length': String(MIB + 1) }).reply()).toMatchObject(refusal)
  const { sending, reply } = begin(world)
  sending.write(randomBytes(MIB + 1))
  expect(await reply()).toMatchObject(refusal)
  expect(await leftovers(world)).toBe(0)
  expect((await upload(world, randomBytes(MIB))).bytes).toBe(MIB)
})

test('slow senders and readers hold no connection, and a cut upload leaves nothing', async () => {
  const world = await startWorld()
  const slow = Array.from({ length: 12 }, () => begin(world).sending)
  for (const sending of slow) sending.write(randomBytes(300_000))
  await waitFor(async () => (await storedBytes(world)) === 12 * 256 * 1024)
  expect((await world.run({ userId: 'ann' })).status).toBe('succeeded')
  for (const sending of slow) sending.destroy()
  await waitFor(async () => (await leftovers(world)) === 0)

  const file = await upload(world, randomBytes(hasRealPostgres ? 24 * MIB : MIB))
  const path = `/v1/files/${file.id}/content`
  const unread = await Promise.all(slow.map(() => world.send('GET', path)))
  expect((await world.run({ userId: 'ann' })).status).toBe('succeeded')
  await Promise.all(unread.map((response) => response.body!.cancel()))
})

test('a download breaks off if its file is deleted', async () => {
  const world = await startWorld({}, { worker: false })
  const file = await upload(world, randomBytes(MIB))
  const headers = { authorization: `Bearer ${ADMIN_KEY}` }
  const asked = new Request(`${world.url}/v1/files/${file.id}/content`, { headers })
  const response = await world.runlore.fetch(asked)
  await world.ok('DELETE', `/v1/files/${file.id}`)
  await expect(response.arrayBuffer()).rejects.toThrow('deleted')
})

test('an upload in flight does not bring back a user who is erased', async () => {
  const world = await startWorld({}, { worker: false })
  const { sending, reply } = begin(world)
  sending.write(randomBytes(256 * 1024))
  await waitFor(() => storedBytes(world))
  await world.ok('DELETE', '/v1/users/ann')
  sending.end()
  expect((await reply()).status).toBe(409)
  expect(await leftovers(world)).toBe(0)
  expect((await world.get('/v1/users')).data).toEqual([])
})

test('a worker deletes the chunks of an upload that nothing has added to for long', async () => {
  const world = await startWorld()
  const kept = await upload(world, 'kept')
  begin(world).sending.write(randomBytes(256 * 1024))
  await waitFor(async () => (await storedBytes(world)) > kept.bytes)
  await world.advanceClock(700)
  await waitFor(async () => (await storedBytes(world)) === kept.bytes)
})

test('a repeated upload gives the same file, and stores nothing twice', async () => {
  const world = await startWorld({}, { worker: false })
  const send = (body: string) =>
    world.call('POST', '/v1/files', { body, headers: { 'idempotency-key': 'k' } })
  const [first, second] = await Promise.all([send('once'), send('once')])
  expect([first.status, second.body]).toEqual([201, first.body])
  expect((await send('else')).status).toBe(422)
  expect(await storedBytes(world)).toBe(4)
})

test('the client uploads, lists, downloads and erases', async () => {
  const world = await startWorld({}, { worker: false })
  const { files, runs } = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const file = await files.upload(new File(['a,b'], 'rows', { type: 'text/csv' }))
  expect(file).toMatchObject({ name: 'rows', mediaType: 'text/csv', bytes: 3 })
  expect(await files.upload(Uint8Array.of(1), { name: 'a.png' })).toMatchObject({
    mediaType: 'image/png',
  })
  expect(await files.get(file.id)).toEqual(file)
  expect(await (await files.download(file.id)).text()).toBe('a,b')
  const run = await runs.create({ agent: 'assistant', input: [named(file)] })
  expect((await runs.files(run.id)).data).toEqual([{ ...file, origin: 'upload' }])
  await files.erase(file.id)
  await expect(files.download(file.id)).rejects.toMatchObject({ status: 404 })
})

test("a token has its own user's files and idempotency keys, and no others", async () => {
  const world = await startWorld({}, { worker: false })
  const [ann, bob] = await Promise.all(
    ['ann', 'bob'].map(async (user) => {
      const { token: key } = await world.post(`/v1/users/${user}/tokens`, { agents: ['assistant'] })
      const headers = { 'idempotency-key': 'k' }
      const { body } = await world.call('POST', '/v1/files', { key, headers, body: user })
      return { key, path: `/v1/files/${body.id}` }
    }),
  )
  const { key, path } = ann!
  expect((await world.call('GET', `${path}/content`, { key })).body).toBe('ann')
  expect((await world.call('GET', `${bob!.path}/content`, bob)).body).toBe('bob')
  expect((await world.call('DELETE', bob!.path, { key })).status).toBe(404)
  expect((await world.call('POST', '/v1/files?userId=bob', { key, body: 'x' })).status).toBe(403)
  expect((await world.call('DELETE', path, { key })).status).toBe(202)
  expect((await world.call('GET', path, { key })).status).toBe(404)
})
