import { existsSync } from 'node:fs'
import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { createTestDatabase, hasRealPostgres } from './test-database.ts'

test.runIf(hasRealPostgres)('a test database is dropped even while it is in use', async () => {
  const database = await createTestDatabase()
  const url = database.env.DATABASE_URL ?? expect.unreachable()
  const [user, latecomer] = [postgres(url), postgres(url)]
  onTestFinished(() => user.end())
  onTestFinished(() => latecomer.end())
  await user`create table notes ()`
  await database.drop()
  await expect(latecomer`select`).rejects.toMatchObject({ code: '3D000' })
})

test.runIf(!hasRealPostgres)('without a server, a test database is a temp folder', async () => {
  const database = await createTestDatabase()
  const folder = database.env.RUNLORE_DATA_DIR ?? expect.unreachable()
  expect(existsSync(folder)).toBe(true)
  await database.drop()
  expect(existsSync(folder)).toBe(false)
})
