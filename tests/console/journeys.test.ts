import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createKey, revokeKey } from '../../packages/accounts/src/index.ts'
import { createGate } from '../memory/support.ts'
import { brittleHandler, rows, rowsWhen } from '../operations/support.ts'
import { ADMIN_KEY } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { button, inBrowser, link, openTab, sees, signedIn } from './browser.ts'
import { startShop } from './shop.ts'

inBrowser(() => {
  test('signing in by keyboard leads to the view asked for, until signing out', async () => {
    const page = await openTab(await startWorld())
    await page.goto('/runs')
    const field = page.getByLabel('API key')
    for (const [key, advice] of [
      ['wrong', 'This API key is unknown'],
      ['rl_abc…', 'This is not an API key'],
      [ADMIN_KEY, 'No runs yet'],
    ] as const) {
      await field.fill(key)
      await field.press('Enter')
      await sees(page, advice)
    }
    await page.reload()
    await button(page, 'Sign out').click()
    await page.reload()
    await field.waitFor()
  })

  test('a link signs in a tab that is already open, also after its key was revoked', async () => {
    const world = await startWorld()
    const { id, key } = await createKey(world.log, null)
    const page = await openTab(world)
    await page.goto('/')
    await page.getByLabel('API key').waitFor()
    await page.goto(`/#key=${key}`)
    await sees(page, 'Run slots')
    expect(page.url()).toBe(`${world.url}/?app=default`)

    await revokeKey(world.log, id)
    await sees(page, 'has been revoked')
    await page.goto(`/#key=${ADMIN_KEY}`)
    await sees(page, 'Run slots')
  })

  test('an app key gets what it may use, and is told what needs an admin key', async () => {
    const world = await startWorld()
    const page = await signedIn(world, '/', (await createKey(world.log, 'shop')).key)
    await sees(page, 'need an admin key')
    await sees(page, 'No runs in this time')
    expect(await page.getByRole('alert').count()).toBe(0)
    await link(page, 'Outbox').click()
    await sees(page, 'This needs an admin key')
  })

  test('while the API is away a view says so, and then recovers', async () => {
    const page = await signedIn(await startWorld(), '/runs')
    await sees(page, 'No runs yet')
    await page.context().setOffline(true)
    await sees(page, 'The API cannot be reached')
    await page.context().setOffline(false)
    await sees(page, /^live$/)
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test('chat, approve, see the memory, correct it and erase it', async () => {
    const world = await startShop()
    const page = await signedIn(world, '/chat')
    await page.getByLabel('Agent').selectOption('support')
    await page.getByLabel('As user').fill('ann')
    await page.getByLabel('Message').fill('I live in Oslo. Refund my order.')
    await page.getByLabel('Message').press('Enter')

    const approval = page.getByRole('region', { name: 'Approval of refund' })
    await sees(approval, 'A-1')
    expect(world.refunds).toEqual([])
    await button(approval, 'Approve').click()
    await sees(page, 'The money is on its way.')
    expect(world.refunds).toEqual([{ order: 'A-1' }])

    await sees(page, /^Oslo$/)
    await link(page, 'Open').click()
    await sees(page.locator('blockquote'), 'I live in Oslo')
    await button(page, 'Correct').click()
    await page.getByLabel('Correct value').fill('Bergen')
    await button(page, 'Save').click()
    await sees(page, 'superseded')
    expect(await world.values()).toEqual(['Bergen'])

    await button(page.getByRole('listitem').filter({ hasText: 'Oslo' }), 'Erase').click()
    await sees(page, '1 fact will be erased')
    expect(await world.values('?status=superseded')).toEqual(['Oslo'])
    await button(page.getByRole('dialog'), 'Erase').click()
    await page.locator('blockquote').waitFor({ state: 'detached' })
    expect(await world.values('?status=superseded')).toEqual([])
  })

  test('correcting one of many values leads on to erasing the wrong one', async () => {
    const world = await startShop()
    await world.say('s', ['I like tea', 'I like jazz'])
    const page = await signedIn(world, '/memory?user=ann')
    const dialog = page.getByRole('dialog')
    await button(page.getByRole('listitem').filter({ hasText: 'tea' }), 'Correct').click()
    await page.getByLabel('Correct value').fill('coffee')
    await button(page, 'Save').click()
    await sees(dialog, '1 fact will be erased')
    expect((await world.values()).sort()).toEqual(['coffee', 'jazz', 'tea'])
    await button(dialog, 'Erase').click()
    await dialog.waitFor({ state: 'detached' })
    expect((await world.values()).sort()).toEqual(['coffee', 'jazz'])
  })

  test('filtering runs keeps the keyboard in place, and the fields follow the URL', async () => {
    const page = await signedIn(await startWorld(), '/runs')
    const [status, agent] = [page.getByLabel('Status'), page.getByLabel('Agent')]
    await agent.fill('support')
    await status.press('ArrowDown')
    await sees(page, 'No run matches')
    await page.keyboard.press('ArrowDown')
    await page.waitForURL('/runs?app=default&status=running&agent=support')
    await link(page, 'Clear the filters').click()
    await sees(page, 'No runs yet')
    expect([await status.inputValue(), await agent.inputValue()]).toEqual(['', ''])
  })

  test('an answer shows while it is being written', async () => {
    const world = await startShop()
    const gate = createGate()
    async function* rest() {
      await gate.pass()
      yield ' upon a time.'
    }
    world.scripts.agent = () => ({ text: 'Once', chunks: rest() })
    const page = await signedIn(world, '/chat?agent=support')
    await page.getByLabel('Message').fill('A story')
    await button(page, 'Send').click()
    await sees(page, /^Once$/)
    gate.open()
    await sees(page, 'Once upon a time.')
  })

  test('a call that is denied in the inbox is not made', async () => {
    const world = await startShop()
    const run = await world.run({ agent: 'support', input: 'Refund it' })
    const page = await signedIn(world, '/approvals')
    await page.getByLabel('Reason').fill('Too late')
    await button(page, 'Deny').click()
    await sees(page, 'No pending approvals')
    await button(page, 'Denied').click()
    await sees(page, 'Too late')
    expect(await world.ended(run)).toMatchObject({ status: 'succeeded' })
    expect(world.refunds).toEqual([])

    await link(page, run.id.slice(-8)).click()
    await sees(page.getByRole('listitem').filter({ hasText: 'Result' }), 'A-1')
  })

  test('dead letters are discarded singly and replayed by cause, after a count', async () => {
    const { crm, config } = brittleHandler()
    const world = await startWorld(config)
    await Promise.all([world.run({}), world.run({}), world.run({})])
    await rowsWhen(world, 'status=dead', 3)
    const page = await signedIn(world, '/outbox')
    const dialog = page.getByRole('dialog')
    await sees(page, 'The CRM is down.')
    await button(page, 'Show rows').click()
    await button(page.getByRole('list', { name: 'Dead letters of crm' }), 'Discard')
      .first()
      .click()
    await sees(dialog, '1 row will never be delivered')
    await button(dialog, 'Discard').click()
    await button(page, 'Hide rows').click()

    crm.broken = false
    await button(page, 'Replay').click()
    await sees(dialog, '2 rows will be delivered again')
    await button(dialog, 'Close').click()
    await waitFor(() => page.evaluate('document.activeElement.textContent === "Replay"'))
    expect(await rows(world, 'status=dead')).toHaveLength(2)
    await page.keyboard.press('Enter')
    await button(dialog, 'Replay').click()
    await sees(page, 'No dead letters')
    await world.drained()
    expect(crm.delivered).toHaveLength(2)
  })

  test('a run is cancelled, and a failed one retried, from its page', async () => {
    const world = await startShop()
    const waiting = await world.run({ agent: 'support', input: 'Refund it' })
    const failed = await world.run({ agent: 'support', input: 'Break' })
    const page = await signedIn(world, `/runs/${waiting.id}`)
    await sees(page, 'It is due.')
    await button(page, 'Cancel').click()
    await sees(page, /^Cancelled$/)
    expect(await world.ended(waiting)).toMatchObject({ status: 'cancelled' })

    await page.goto('/runs?status=failed')
    await link(page, failed.id.slice(-8)).click()
    await sees(page, 'The model refuses.')
    world.scripts.agent = () => ({ text: 'Mended.' })
    await button(page, 'Retry').click()
    await sees(page, 'Mended.')
    await sees(page, /^Succeeded$/)
  })
})
