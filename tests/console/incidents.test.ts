import { waitFor } from '@runlore/testing'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { createKey } from '../../packages/accounts/src/index.ts'
import { createGate } from '../memory/support.ts'
import { recordMessages, rows, rowsWhen } from '../operations/support.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import {
  button,
  comeBackTo,
  confirm,
  holdRequests,
  inBrowser,
  link,
  outcome,
  pointAt,
  sees,
  signedIn,
} from './browser.ts'
import { startShop } from './shop.ts'

const card = (page: Page, order: string) =>
  page.getByRole('region', { name: 'Approval of refund' }).filter({ hasText: order })

inBrowser(() => {
  test('two operators answer at once: no card moves, and each is told who decided', async () => {
    const world = await startShop()
    const runs = []
    for (const order of ['A-1', 'A-2', 'A-3', 'A-4'])
      runs.push(await world.run({ agent: 'support', input: `Refund ${order}` }))
    const own = await signedIn(world, '/approvals')
    await own.setViewportSize({ width: 1280, height: 1200 })
    const colleague = await signedIn(
      world,
      '/approvals',
      (await createKey(world.log, 'default')).key,
    )
    await colleague.getByLabel('Your name').fill('Maria')

    const click = await pointAt(button(card(own, 'A-3'), 'Approve'))
    const place = await card(own, 'A-4').boundingBox()
    await card(colleague, 'A-1').getByLabel('Reason').fill('A long story. '.repeat(60))
    await button(card(colleague, 'A-1'), 'Approve').click()
    await world.ok('DELETE', `/v1/runs/${runs[1].id}`)
    await sees(card(own, 'A-1'), /Approved by Maria \(key \w{8}\)/)
    await sees(own, 'This call has been erased.')
    expect(await card(own, 'A-2').count()).toBe(0)
    await click()
    await sees(card(own, 'A-3'), 'Approved by RUNLORE_API_KEY')
    await click()
    expect(await card(own, 'A-4').boundingBox()).toEqual(place)

    const lists = await holdRequests(own, '/v1/approvals')
    await button(card(colleague, 'A-4'), 'Approve').click()
    await sees(card(colleague, 'A-4'), 'Approved by Maria')
    await button(card(own, 'A-4'), 'Deny').click()
    await sees(card(own, 'A-4'), 'Your denial came too late. Approved by Maria')
    lists.open()
    await sees(own, 'No pending approvals')
    await sees(card(own, 'A-4'), 'Your denial came too late. Approved by Maria')
    await world.drained()
    expect(world.refunds).toEqual([{ order: 'A-1' }, { order: 'A-3' }, { order: 'A-4' }])

    await button(own, 'Approved').click()
    await sees(own.getByRole('region', { name: 'Approval of refund' }).first(), 'A-4')
  })

  test('a second click on Retry cancels nothing, and a button that arrives under the pointer waits', async () => {
    const world = await startShop()
    const run = await world.run({ agent: 'support', input: 'Break' })
    const page = await signedIn(world, `/runs/${run.id}`)
    world.scripts.agent = () => ({ toolCalls: [{ name: 'refund', input: {} }] })
    const click = await pointAt(button(page, 'Retry'))
    const place = await button(page, 'Cancel').boundingBox()
    await click()
    await sees(page, 'waiting for approval')
    await click()
    await outcome(page, 'was retried')
    expect(await button(page, 'Cancel').boundingBox()).toEqual(place)

    // Whatever moves the page, the click that follows at once was not aimed at what is there now.
    const approve = await button(page, 'Approve').boundingBox()
    await page.mouse.move(approve!.x + 10, approve!.y + 110)
    // The page's timers stand still, so a slow machine does not outlast the hold.
    await page.clock.pauseAt(Date.now() + 1000)
    await page.evaluate(`document.querySelector('.stats').style.marginTop = '100px'`)
    await page.mouse.down()
    await page.mouse.up()
    expect(await button(page, 'Approve').getAttribute('aria-disabled')).toBe('true')
    await page.clock.resume()
    await button(page, 'Deny').click()
    await sees(page, 'Denied by')
    expect(world.refunds).toEqual([])
    expect(await world.get(`/v1/runs/${run.id}`)).toMatchObject({ finishedAt: null })
  })

  test('only the dead letters that were counted are discarded, and each error can be read', async () => {
    let port = 5000
    const handle = () => {
      throw new Error(`Nothing listens on port ${++port}.`)
    }
    const world = await startWorld({
      handlers: { crm: { on: ['message.recorded'], maxAttempts: 1, handle } },
    })
    await recordMessages(world, 5)
    await rowsWhen(world, 'status=dead', 5)
    const page = await signedIn(world, '/outbox')
    await button(page, 'Show rows').click()
    for (const each of [5001, 5003, 5005]) await sees(page, `port ${each}`)
    await button(page, 'Hide rows').click()

    await button(page, 'Discard').click()
    await sees(page, '5 rows will never be delivered')
    await recordMessages(world, 7)
    await rowsWhen(world, 'status=dead', 12)
    await confirm(page, 'Discard')
    await outcome(page, '5 rows were discarded.')
    expect(await rows(world, 'status=dead')).toHaveLength(7)

    await button(page, 'Discard').click()
    await sees(page, '7 rows will never be delivered')
    await world.post('/v1/outbox/discard', { status: 'dead' })
    await comeBackTo(page)
    await sees(page, 'No dead letters')
    await confirm(page, 'Discard')
    await outcome(page, '0 rows were discarded. 7 of the 7 shown had been dealt with')
  })

  test('every cause of dead letters can be reached', async () => {
    let count = 0
    const handle = () => {
      throw new Error(`Fault ${'x'.repeat(++count)}.`)
    }
    const world = await startWorld({
      handlers: { crm: { on: ['message.recorded'], maxAttempts: 1, handle } },
    })
    await recordMessages(world, 27)
    await rowsWhen(world, 'status=dead', 27)
    const page = await signedIn(world, '/outbox')
    await sees(page, 'These causes cover 25 of 27 rows.')
    await button(page, 'Next page').click()
    await sees(page, 'These causes cover 2 of 27 rows.')
  })

  test('odd ids are found, opened and erased as themselves', async () => {
    const world = await startShop()
    const others = ['eve@x.com', 'a b', 'Ann.Lee', 'pad']
    const odd = ['eve%40x.com', 'a+b', 'x&user=pad#/?', 'pad ']
    for (const id of [...others, ...odd]) await world.post(`${userPath(id)}/sessions`, {})
    const run = await world.run({ userId: 'Ann.Lee', sessionId: 'talk' })
    const page = await signedIn(world, '/memory')
    for (const id of odd) {
      const shown = id === 'pad ' ? '“pad␣”' : id
      await link(page, shown).click()
      await button(page, 'Erase user').click()
      await sees(page.getByRole('dialog'), `Erase everything of ${shown}`)
      await confirm(page, 'Erase user')
    }
    const { data } = await world.get('/v1/users')
    expect(data).toEqual(others.sort().map((id) => ({ id })))

    const shortId = run.id.slice(-8)
    for (const [typed, found] of [
      ['ann.lee ', 'Ann.Lee'],
      [` ${shortId}`, shortId],
      ['talk ', 'talk'],
    ] as const) {
      await page.getByLabel('Find').fill(typed)
      await page.keyboard.press('Enter')
      await sees(page, `Find “${typed.trim()}”`)
      await link(page, found).waitFor()
    }
    await link(page, 'Runs').click()
    await page.getByLabel('User').fill('ann.lee ')
    await page.keyboard.press('Enter')
    await page.waitForURL('/runs?app=default&userId=Ann.Lee')
    await link(page, shortId).waitFor()
  })

  test('ten tabs of unfinished runs all follow them, and the last one used streams', async () => {
    const world = await startShop()
    const model = createGate()
    async function* rest() {
      await model.pass()
      yield ' upon a time.'
    }
    world.scripts.agent = () => ({ text: 'Once', chunks: rest() })
    const first = await signedIn(world, '/agents')
    const tabs: Page[] = []
    for (let count = 0; count < 10; count++) {
      const tab = count === 0 ? first : await first.context().newPage()
      await tab.goto(`/runs/${(await world.accept({})).id}?app=default`)
      await sees(tab, /^Once$/)
      tabs.push(tab)
    }
    await button(first, 'Cancel').click()
    await sees(first, /^Cancelled$/)
    model.open()
    for (const tab of tabs.slice(1)) await sees(tab, 'Once upon a time.')
  })

  test('the overview names an outage, a pause and a missing worker, and says when it is stale', async () => {
    const world = await startShop({}, 'Paid.', { worker: { only: ['memory'] } })
    const page = await signedIn(world, '/?minutes=15')
    const trouble = async (title: string, extent: RegExp) => {
      await comeBackTo(page)
      await sees(page.getByRole('listitem').filter({ has: link(page, title) }), extent)
    }
    await link(page, 'No worker serves runs').waitFor()
    const old = await world.accept({ input: 'Break' })
    await trouble('No worker serves runs of assistant', /1 run, for \d+ s/)

    await world.advanceClock(3600)
    await world.runlore.startWorker()
    await world.ended(old)
    await world.post('/v1/agents/support/pause')
    await Promise.all([world.accept({ agent: 'support' }), world.accept({ agent: 'support' })])
    world.scripts.agent = () => ({ status: 503, message: 'Overloaded.' })
    await world.accept({})
    await waitFor(async () => (await world.get('/v1/runs/troubles')).data.length === 3)
    await trouble('The model of assistant is failing', /1 run, for \d+ s/)
    await trouble('support is paused', /2 runs, for \d+ s/)
    await trouble('assistant has failed with model_failed', /1 run, the first/)
    await sees(page, 'Overloaded.')

    const hang = await holdRequests(page, '/v1/runs/stats')
    await comeBackTo(page)
    await sees(page.getByRole('alert'), 'The API is not answering.')
    await sees(page, /What you see is stale: some of it was read at/)
    hang.open()
    await sees(page, /^live$/)
    await link(page, 'assistant has failed with model_failed').click()
    await link(page, old.id.slice(-8)).waitFor()
  })

  test("a proxy's own answer makes the page stale, whatever its status, until the API is back", async () => {
    const world = await startShop()
    const run = await world.run({ agent: 'support', input: 'Refund A-1' })
    const page = await signedIn(world, `/runs/${run.id}`)
    await button(page, 'Approve').waitFor()
    for (const status of [200, 401, 403, 404, 429]) {
      await page.route('/v1/**', (route) => route.fulfill({ status, body: '<h1>Gateway</h1>' }))
      await comeBackTo(page)
      const answer = status === 200 ? 'with a page of its own' : status
      await sees(page.locator('footer'), `A proxy in front of the API answered ${answer}.`)
      await sees(page, /^stale$/)
      expect(await card(page, 'A-1').count()).toBe(1)
      await page.unrouteAll()
      await comeBackTo(page)
      await sees(page, /^live$/)
    }
  })

  test('the app is shown, is in every link, and is the one that an action reaches', async () => {
    const world = await startShop()
    const inShop = { headers: { 'runlore-app': 'shop' } }
    await world.post(`${userPath('ann')}/sessions`, {})
    await world.call('POST', `${userPath('ann')}/sessions`, { ...inShop, body: {} })
    const page = await signedIn(world, '/memory?user=ann')
    await page.getByLabel('App', { exact: true }).selectOption('shop')
    await page.waitForURL('/memory?app=shop')
    expect(await link(page, 'ann').getAttribute('href')).toBe('/memory?app=shop&user=ann')
    await link(page, 'ann').click()
    await button(page, 'Erase user').click()
    await sees(page.getByRole('dialog'), 'In the app shop')
    await confirm(page, 'Erase user')
    expect((await world.call('GET', '/v1/users', inShop)).body.data).toEqual([])
    expect((await world.get('/v1/users')).data).toEqual([{ id: 'ann' }])

    await page.goto('/?app=shpo')
    await page.getByRole('option', { name: 'shpo (unused)' }).waitFor({ state: 'attached' })

    await page.goto(`/runs?app=default#key=${(await createKey(world.log, 'shop')).key}`)
    await sees(page, 'This link is for the app “default”, which your key cannot act in.')
    await link(page, 'your own app').click()
    await page.waitForURL('/?app=shop')
  })
})
