import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { Logger, run } from 'graphile-worker'
import pg from 'pg'
import postgres from 'postgres'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { PORT, socketPath } from '../socket-file.ts'
import { encode, Frontend } from './messages.ts'
import { startWireServer, type WireServer } from './server.ts'

const host = await mkdtemp(join(tmpdir(), 'wire-'))
const address = { host, port: PORT, user: 'postgres', database: 'postgres' }
const patiently = { timeout: 30_000 }
let pglite: PGlite
let server: WireServer

beforeAll(async () => {
  pglite = await PGlite.create()
  await pglite.exec('create table notes (body text)')
  server = await startWireServer(pglite, socketPath(host), 3000)
})

afterAll(async () => {
  await server.stop()
  await pglite.close()
  await rm(host, { recursive: true })
})

function openSql(options: { prepare?: boolean } = {}) {
  const sql = postgres({ ...address, max: 5, ...options })
  onTestFinished(() => sql.end())
  return sql
}

async function openClient() {
  const client = new pg.Client(address)
  client.on('error', () => {})
  await client.connect()
  onTestFinished(() => client.end())
  return client
}

async function openRawSocket() {
  const socket = connect(socketPath(host))
  socket.write(Buffer.from([0, 0, 0, 9, 0, 3, 0, 0, 0]))
  await once(socket, 'data')
  return socket
}

test.each([true, false])('pipelines get their own answers (prepare: %s)', async (prepare) => {
  const sql = openSql({ prepare })
  const numbers = Array.from({ length: 200 }, (_, index) => index)
  const answers = await Promise.all(
    numbers.map(async (n) => {
      if (n % 7 === 0)
        return sql`select 1 / ${0}::int`.catch((error: pg.DatabaseError) => error.code)
      const [row] = await (n % 2
        ? sql`select ${n}::int as n`
        : sql.begin((transaction) => transaction`select ${n - 1}::int + 1 as n`))
      return row?.n
    }),
  )
  expect(answers).toEqual(numbers.map((n) => (n % 7 === 0 ? '22012' : n)))
})

test('two clients can use one statement name', async () => {
  const [first, second] = [await openClient(), await openClient()]
  await first.query({ name: 'same', text: 'select 1 as n' })
  expect((await second.query({ name: 'same', text: 'select 2 as n' })).rows).toEqual([{ n: 2 }])
  expect((await first.query({ name: 'same', text: 'select 1 as n' })).rows).toEqual([{ n: 1 }])
})

test('a notification reaches only its listeners, on commit, after another unlistens', async () => {
  const sql = openSql()
  const heard: string[] = []
  await sql.listen('News', (payload) => void heard.push(payload))
  const other = await openClient()
  other.on('notification', () => heard.push('overheard'))
  await other.query('LISTEN "News"; listen weather')
  await other.query('UNLISTEN *')

  await other.query(`begin; notify "News", 'undone'; rollback`)
  await other.query(`notify "News", 'first'`)
  await sql.notify('News', 'second')
  await expect.poll(() => heard, patiently).toEqual(['first', 'second'])
})

test('graphile-worker is woken by a notification', async () => {
  const pgPool = new pg.Pool(address)
  pgPool.on('error', () => {})
  pgPool.on('connect', (client) => client.on('error', () => {}))
  const done: unknown[] = []
  const runner = await run({
    pgPool,
    noHandleSignals: true,
    pollInterval: 600_000,
    logger: new Logger(() => () => {}),
    taskList: { note: (payload) => void done.push(payload) },
  })
  // The first job could be found by the worker's opening poll.
  for (const n of [1, 2, 3]) {
    await runner.addJob('note', { n })
    await expect.poll(() => done, patiently).toContainEqual({ n })
  }
  await runner.stop()
  await pgPool.end()
})

test("a dropped connection's transaction is rolled back", async () => {
  const client = await openClient()
  await client.query(`begin; insert into notes values ('dropped')`)
  client.connection.stream.destroy()
  expect(await openSql()`select from notes`).toHaveLength(0)
})

test('a pipeline dropped before its Sync is rolled back', async () => {
  const socket = await openRawSocket()
  socket.write(encode(Frontend.parse, `\0insert into notes values ('half')\0`, Buffer.alloc(2)))
  socket.write(encode(Frontend.bind, Buffer.alloc(8)))
  socket.write(encode(Frontend.execute, Buffer.alloc(5)))
  socket.write(encode(Frontend.flush))
  let received = ''
  socket.on('data', (chunk) => (received += chunk.toString()))
  await expect.poll(() => received, patiently).toContain('INSERT 0 1')
  socket.destroy()
  expect(await openSql()`select from notes`).toHaveLength(0)
})

test('an idle transaction is cut off, so that others can run', async () => {
  const idler = await openClient()
  const failure = once(idler, 'error')
  await idler.query(`begin; insert into notes values ('idle')`)
  expect(await openSql()`select from notes`).toHaveLength(0)
  expect(await failure).toMatchObject([{ code: '25P03' }])
})

test('a 20 MB value goes in and comes back', async () => {
  const text = 'ab'.repeat(10_000_000)
  const [row] = await openSql()`select ${text}::text as text`
  expect(row?.text === text).toBe(true)
})

test('COPY FROM STDIN and unknown messages are refused without harm to others', async () => {
  const client = await openClient()
  await expect(client.query('copy notes from stdin')).rejects.toMatchObject({ code: '0A000' })
  const socket = await openRawSocket()
  socket.write(encode('?'))
  expect(String(await once(socket, 'data'))).toContain('08P01')
  expect((await client.query('select 1 as n')).rows).toEqual([{ n: 1 }])
})
