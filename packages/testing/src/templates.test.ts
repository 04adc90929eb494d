import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { execute, urlOf } from './execute.ts'
import { canStartPostgres, type PostgresServer, startPostgres } from './postgres-server.ts'
import { cloneOnServer, KEPT_TEMPLATES, type Template } from './templates.ts'

// On a server of their own, so that they prune no template that other tests are using.
describe.runIf(await canStartPostgres())('templates', () => {
  let server: PostgresServer
  beforeAll(async () => void (server = await startPostgres()))
  afterAll(() => server.destroy())

  const templateOf = (key: string) => ({
    key,
    fill: vi.fn<Template['fill']>(async (env) => {
      await execute(env['DATABASE_URL']!, `create table notes as select '${key}' as note`)
    }),
  })

  async function noteInClone(template: Template): Promise<unknown> {
    const name = `clone_${randomUUID().slice(0, 8)}`
    await cloneOnServer(server.url, template, name)
    const [row] = await execute(urlOf(server.url, name), 'delete from notes returning note')
    return row?.['note']
  }

  test('each is filled once, however many ask at once, and its clones are apart', async () => {
    const [a, b] = [templateOf('a'), templateOf('b')]
    expect(await Promise.all([a, b, a, b].map(noteInClone))).toEqual(['a', 'b', 'a', 'b'])
    expect(await noteInClone(a)).toBe('a')
    expect([a.fill.mock.calls.length, b.fill.mock.calls.length]).toEqual([1, 1])
  })

  test('one that failed to fill is not used', async () => {
    const template = templateOf('broken')
    template.fill.mockRejectedValueOnce(new Error('syntax error'))
    await expect(noteInClone(template)).rejects.toThrow('syntax error')
    expect(await noteInClone(template)).toBe('broken')
  })

  test('the oldest are dropped, and made again when they are wanted', async () => {
    const first = templateOf('first')
    await noteInClone(first)
    for (let index = 0; index < KEPT_TEMPLATES; index++) await noteInClone(templateOf(`n${index}`))
    expect(await noteInClone(first)).toBe('first')
    expect(first.fill).toHaveBeenCalledTimes(2)
    const kept = "select from pg_database where datname like 'runlore_template%'"
    expect(await execute(server.url, kept)).toHaveLength(KEPT_TEMPLATES)
  })
})
