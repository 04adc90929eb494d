import { expect, test } from 'vitest'
import { button, comeBackTo, confirm, inBrowser, link, outcome, sees, signedIn } from './browser.ts'
import { startShop } from './shop.ts'

inBrowser(() => {
  test("a budget is set, stops a user, is not changed over a colleague's change, and is removed", async () => {
    const world = await startShop()
    const page = await signedIn(world, '/cost')
    const dialog = page.getByRole('dialog')
    await button(page, 'Set a budget').click()
    await dialog.getByLabel('Name').fill('daily')
    await dialog.getByLabel('One allowance for').selectOption('user')
    await dialog.getByLabel('Only the agent').fill('support')
    await dialog.getByLabel('Alert at').fill('80')
    await button(dialog, 'Save').click()
    await sees(dialog, 'limitUsd: is required')
    await dialog.getByLabel('Limit in dollars').fill('0.01')
    await confirm(page, 'Save')
    await sees(
      page,
      'One allowance for each user, each day (UTC). It covers calls of the agent support',
    )

    await world.run({ agent: 'support', userId: 'ann' })
    await comeBackTo(page)
    await sees(page, /It has stopped 1 run, the last .*, of ann/)

    await button(page, 'Change').click()
    const theirs = {
      per: 'user',
      period: 'day',
      limitUsd: 7,
      alertAt: [0.55],
      match: { metadata: { plan: 'free' } },
    }
    await world.ok('PUT', '/v1/budgets/daily', theirs)
    await button(dialog, 'Save').click()
    await sees(dialog, 'Somebody has changed “daily” since you looked.')
    await button(dialog, 'Close').click()
    await sees(page, '$7.00')
    await button(page, 'Change').click()
    await dialog.getByLabel('Limit in dollars').fill('9')
    await confirm(page, 'Save')
    expect(await world.get('/v1/budgets/daily')).toMatchObject({ ...theirs, limitUsd: 9 })

    await sees(page, '$9.00')
    await button(page, 'Remove').click()
    await confirm(page, 'Remove')
    await sees(page, 'No budgets')
  })

  test('Cost and Agents give one figure for seven days, with what it omits', async () => {
    const world = await startShop({ agents: { free: { model: 'compatible:unpriced' } } })
    world.scripts.agent = () => ({ text: 'Hi.', usage: { input: 10_000, output: 0 } })
    // Within the last 168 hours, but before the first of the seven days.
    await world.run({})
    await world.sql`update runlore.usage set at = date_trunc('day', now(), 'UTC') - interval '144 hours 1 second'`
    await world.run({})
    await world.run({ agent: 'free' })
    await world.ok('PUT', '/v1/budgets/all', { per: 'app', period: 'day', limitUsd: 100 })
    const replies = [{ text: 'Hi', breakOff: 'reset' as const }, { status: 400 }]
    world.scripts.agent = () => replies.shift()!
    await world.run({})

    const figure =
      /^\$1\.00 without 1 unpriced call and 1 unreported call, charged to budgets as \$1\.\d\d$/
    const page = await signedIn(world, '/cost?days=7')
    await sees(page.locator('.card-head'), figure)
    await link(page, 'Agents').click()
    await sees(page, 'Agents, tools and models')
    await sees(page.locator('.card-head'), figure)
  })

  test('a run is forked with other instructions, and shown beside its origin', async () => {
    const world = await startShop({ agents: { support: { instructions: 'Be curt.' } } })
    world.scripts.agent = ({ system }) => ({
      text: system.includes('Be kind.') ? 'Gladly.' : 'No.',
    })
    const run = await world.run({ agent: 'support' })
    const page = await signedIn(world, `/runs/${run.id}`)
    await button(page, 'Fork').click()
    await page.getByLabel('Other instructions').fill('Be kind.')
    await confirm(page, 'Fork')
    await sees(page, 'other output')
    expect(await page.locator('dd .code').allInnerTexts()).toEqual(['No.', 'Gladly.'])
  })

  test('a call that a fork asks for is marked, also in a child that its origin never had', async () => {
    const world = await startShop({
      agents: { support: { tools: ['refund'] }, lead: { agents: ['support'] } },
    })
    const direct = await world.run({ agent: 'support', input: 'Refund A-1' })
    await world.post(`/v1/runs/${direct.id}/cancel`)
    const childless = await world.run({ agent: 'lead' })
    const usual = world.scripts.agent
    world.scripts.agent = (request) =>
      request.tools.includes('support')
        ? { toolCalls: [{ name: 'support', input: { input: 'Refund A-2' } }] }
        : usual(request)
    for (const { id } of [direct, childless])
      await world.post(`/v1/runs/${id}/fork?wait=50`, { tools: 'live' })
    await world.run({ agent: 'support', input: 'Refund A-3' })

    const page = await signedIn(world, '/approvals')
    const card = (order: string) =>
      page.getByRole('region', { name: 'Approval of refund' }).filter({ hasText: order })
    await button(card('A-3'), 'Approve').waitFor()
    expect(await card('A-3').innerText()).not.toContain('fork')
    await sees(card('A-1'), `A fork asks for this. Its origin, run ${direct.id.slice(-8)},`)
    await sees(card('A-2'), `A fork asks for this. Its origin, run ${childless.id.slice(-8)},`)
  })

  test('a schedule is run, paused and removed, and its workflow is signalled', async () => {
    const world = await startShop({
      workflows: { review: { run: (_input, run) => run.waitFor('decision') } },
    })
    await world.ok('PUT', '/v1/schedules/yearly', {
      cron: '0 2 1 6 *',
      run: { agent: 'review', input: {} },
    })
    const page = await signedIn(world, '/schedules')
    await sees(page, /\(your time, \S+\)$/)
    await button(page, 'Pause').click()
    await sees(page, 'Not while it is paused')
    await button(page, 'Run now').click()
    await confirm(page, 'Run now')
    await button(page, 'Remove').click()
    await confirm(page, 'Remove')
    await outcome(page, 'The schedule yearly is removed.')

    const [run] = (await world.get('/v1/runs')).data
    await page.goto(`/runs/${run.id}`)
    await page.getByRole('button', { name: 'Fork', disabled: true }).waitFor()
    await button(page, 'Send signal').click()
    await page.getByLabel('Payload').fill('{"refund": true}')
    await confirm(page, 'Send')
    await sees(page, /^signalled/)
    expect(await world.ended(run)).toMatchObject({ output: { refund: true } })
  })
})
