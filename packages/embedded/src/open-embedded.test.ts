import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm, stat, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import postgres from 'postgres'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { prepareFolders } from './folders.ts'
import { openEmbedded, type EmbeddedDatabase } from './index.ts'

const root = await mkdtemp(join(tmpdir(), 'embedded-'))
const patiently = { timeout: 50_000, interval: 10 }

afterAll(() => rm(root, { recursive: true }))

async function open(dataDir: string) {
  const embedded = await openEmbedded(dataDir)
  onTestFinished(() => embedded.close())
  return embedded
}

async function query({ host, port, user, database }: EmbeddedDatabase, text: string) {
  const sql = postgres({ host, port, user, database })
  try {
    return [...(await sql.unsafe(text))]
  } finally {
    await sql.end()
  }
}

function openInChild(dataDir: string) {
  const script = `
    import { openEmbedded } from ${JSON.stringify(new URL('./index.ts', import.meta.url))}
    await openEmbedded(process.argv[1])
    console.log('open')`
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, dataDir])
  const closed = once(child, 'close')
  let output = ''
  child.stdout.on('data', (chunk) => (output += chunk))
  child.stderr.on('data', (chunk) => (output += chunk))
  async function kill() {
    child.kill('SIGKILL')
    await closed
  }
  onTestFinished(kill)
  return { output: () => output, kill }
}

test('of two openers of a long path, one owns it and the other attaches', async () => {
  const dataDir = join(root, 'long'.repeat(30))
  const [first, second] = await Promise.all([open(dataDir), open(dataDir)])
  const [owner, guest] = first.owned ? [first, second] : [second, first]
  expect([owner.owned, guest.owned]).toEqual([true, false])
  for (const folder of [dataDir, owner.host]) expect((await stat(folder)).mode & 0o777).toBe(0o700)

  await query(guest, 'create extension vector')
  await guest.close()
  const client = new pg.Client(owner.url)
  await client.connect()
  const { rows } = await client.query(`select '[0,3]'::halfvec <-> '[4,0]' as distance`)
  await client.end()
  expect(rows).toEqual([{ distance: 5 }])

  await owner.close()
  const reopened = await open(dataDir)
  expect(reopened.owned).toBe(true)
  await reopened.close()
  await rm(owner.host, { recursive: true })
})

test('what was committed survives kill -9 of the owner', async () => {
  const dataDir = join(root, 'killed')
  const child = openInChild(dataDir)
  await expect.poll(child.output, patiently).toBe('open\n')
  const guest = await open(dataDir)
  expect(guest.owned).toBe(false)
  await query(guest, `create table notes as select 'kept' as body`)
  await child.kill()
  expect(child.output()).toBe('open\n')

  const owner = await open(dataDir)
  expect(owner.owned).toBe(true)
  expect(await query(owner, 'select body from notes')).toEqual([{ body: 'kept' }])
})

test('a waiting opener takes over from an owner killed in its first initialisation', async () => {
  const dataDir = join(root, 'unfinished')
  const child = openInChild(dataDir)
  await expect.poll(() => existsSync(join(dataDir, 'postgres.new')), patiently).toBe(true)
  const opening = open(dataDir)
  await expect.poll(() => existsSync(join(dataDir, 'postgres.new/base')), patiently).toBe(true)
  await child.kill()

  const owner = await opening
  expect(owner.owned).toBe(true)
  expect(await query(owner, 'select 1 as n')).toEqual([{ n: 1 }])
})

test('a file in place of the data folder is explained in one line', async () => {
  await writeFile(join(root, 'file'), '')
  await expect(open(join(root, 'file'))).rejects.toThrow(/^Cannot open .* is not a folder.*$/)
})

test('a damaged database is explained in one line', async () => {
  await mkdir(join(root, 'damaged/postgres'), { recursive: true })
  await writeFile(join(root, 'damaged/postgres/PG_VERSION'), '9\n')
  await expect(open(join(root, 'damaged'))).rejects.toThrow(/^Cannot open .* may be damaged.*$/)
})

test('a link in place of the socket folder is refused', async () => {
  const dataDir = join(root, 'a,b')
  const { socketDir } = await prepareFolders(dataDir)
  await rm(socketDir, { recursive: true })
  await symlink(root, socketDir)
  onTestFinished(() => rm(socketDir))
  await expect(open(dataDir)).rejects.toThrow('is not a folder')
})
