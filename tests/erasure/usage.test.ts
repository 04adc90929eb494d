import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createGate, expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { userPath } from '../support/client.ts'
import { anyInput } from '../support/script.ts'
import { exported, imported } from '../transfer/files.ts'
import { done, startMetered, terse } from '../usage/support.ts'

const userId = 'zebedee'

test('totals outlive a user, and no table keeps their id or a hash of it', async () => {
  const ping = {
    ...anyInput(() => 'pong'),
    rateLimit: { calls: 5, perSeconds: 3600, per: 'user' as const },
  }
  const world = await startMetered({
    agents: { assistant: { ...terse, tools: ['ping'] }, plain: terse },
    tools: { ping },
  })
  const roomy = { limitTokens: 100_000, alertAt: 0.001 }
  await world.budget(roomy)
  await world.budget({ ...roomy, per: 'user' }, 'each')
  await world.budget({ ...roomy, match: { userId } }, 'theirs')
  await world.budget({ ...roomy, match: { userId } }, 'moved')
  await world.budget({ ...roomy, match: { userId: 'bob' } }, 'moved')
  await world.endings({ userId, sessionId: `${userId}-chat` })
  const gate = createGate()
  world.model.script = () => gate.pass().then(() => done)
  await world.accept({ agent: 'plain', userId })
  await gate.reached

  const [keys] = await world.sql`
    select runlore.user_key('default', ${userId})::text as account,
      hashtextextended(${userId}, 0)::text as rate`
  const traces = async () => {
    const texts = [userId, ...Object.values(keys ?? {})]
    return (await Promise.all(texts.map((text) => tablesWith(world, text)))).flat()
  }
  expect(await traces()).toEqual(
    expect.arrayContaining(['runlore.budget_accounts', 'runlore.tool_rates']),
  )
  await world.ok('DELETE', userPath(userId))
  gate.open()
  await world.drained()

  const { spentTokens } = await world.spent()
  expect(await traces()).toEqual([])
  expect(await world.report('groupBy=session')).toMatchObject([
    { userId: null, sessionId: null, calls: 2, estimatedTokens: spentTokens - 2000 },
  ])
  expect((await world.get('/v1/budgets')).data).toMatchObject([
    { name: 'cap', reservedTokens: 0 },
    { name: 'each', spentTokens: 0 },
    { name: 'moved', match: { userId: 'bob' } },
  ])
  expect(await world.endings({ agent: 'plain', userId })).toEqual(['succeeded'])
  await expectCleanRebuild(world)
  const target = await startMetered({}, { worker: false })
  await imported(target, await exported(world))
  expect((await target.get('/v1/budgets')).data).toHaveLength(3)
})

test.runIf(hasRealPostgres)('an erasure takes no account while a call is reserving', async () => {
  const world = await startMetered()
  for (const name of ['a', 'b']) await world.budget({ per: 'user', limitTokens: 9000 }, name)
  await world.run({ userId })
  await world.spent('a')
  const { erased } = await world.sql.begin(async (sql) => {
    await sql`select runlore.lock_budgets('default')`
    await sql`select from runlore.budget_accounts where budget = 'b' for update`
    const erased = world.ok('DELETE', userPath(userId))
    await waitFor(async () => {
      const waiting = await world.sql`
        select from pg_stat_activity where datname = current_database()
          and wait_event_type = 'Lock' and query like '%erase%'`
      return waiting.length > 0
    })
    await sql`select from runlore.budget_accounts where budget = 'a' for update nowait`
    return { erased }
  })
  await erased
  expect(await world.sql`select from runlore.budget_accounts`).toHaveLength(0)
})
