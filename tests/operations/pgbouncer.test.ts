import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { freePort, hasRealPostgres, waitFor } from '@runlore/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { cliJson } from './support.ts'

const program = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path))

/** PgBouncer in transaction mode, with far fewer server connections than it has clients. */
async function startPooler(directUrl: string) {
  if (!program) throw new Error('CI must have PgBouncer: apt-get install pgbouncer')
  const url = new URL(directUrl)
  const port = await freePort()
  const password = url.password && `password=${decodeURIComponent(url.password)}`
  const server = `host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}`
  const file = join(tempFolder(), 'pgbouncer.ini')
  writeFileSync(
    file,
    `[databases]
${url.pathname.slice(1)} = ${server}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  )
  const child = spawn(program, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), file])
  let output = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output += text))
  const exited = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await exited
  })
  await waitFor(() => output.includes('process up') || child.exitCode !== null)
  if (child.exitCode !== null) throw new Error(`PgBouncer did not start: ${output}`)
  url.host = `127.0.0.1:${port}`
  return url.href
}

describe.runIf(hasRealPostgres && (program || process.env['CI']))('through PgBouncer', () => {
  test.each([
    { how: 'with a direct URL', direct: true, listen: 'ok' },
    { how: 'without one', direct: false, listen: 'warn' },
  ])('a fleet migrates, runs and remembers $how', async ({ direct, listen }) => {
    const setting = await createSetting({}, 'empty')
    const directUrl = setting.env['DATABASE_URL'] ?? ''
    const env = {
      ...setting.env,
      DATABASE_URL: await startPooler(directUrl),
      ...(direct && { RUNLORE_DIRECT_DATABASE_URL: directUrl }),
    }
    const [api] = await Promise.all([startNode(env, {}, false), startNode(env), startNode(env)])
    const runs = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        api.run({
          agent: 'demo',
          userId: `u${index % 5}`,
          input: 'I live in Oslo. What time is it?',
        }),
      ),
    )
    expect(runs.map(({ status }) => status)).toEqual(runs.map(() => 'succeeded'))
    expect(await api.drained()).toMatchObject({ dead: 0 })
    expect(await api.facts('u0')).toMatchObject([{ value: 'Oslo' }])
    expect(await api.sql`select from runlore.outbox_failures where kind = 'failed'`).toEqual([])

    const { checks } = await cliJson(env, 'doctor')
    expect(checks).toContainEqual(expect.objectContaining({ name: 'listen', status: listen }))
  })
})
