import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { canStartPostgres, startPostgres } from './postgres-server.ts'

async function query(url: string, text: string) {
  const sql = postgres(url)
  try {
    return [...(await sql.unsafe(text))]
  } finally {
    await sql.end()
  }
}

test.runIf(await canStartPostgres())(
  'a private server has pgvector, wants its password, and keeps its data through a crash',
  async () => {
    const server = await startPostgres({ durable: true })
    onTestFinished(() => server.destroy())
    await query(server.url, 'create extension vector')
    await query(server.url, `create table points as select '[1,2]'::vector as point`)

    await server.restart('immediate')
    expect(await query(server.url, 'select point from points')).toEqual([{ point: '[1,2]' }])

    const wrong = new URL(server.url)
    wrong.password = 'wrong'
    await expect(query(wrong.href, 'select')).rejects.toMatchObject({ code: '28P01' })
  },
)
