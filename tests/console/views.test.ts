import { waitFor } from '@runlore/testing'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { button, confirm, inBrowser, link, openTab, sees, signedIn } from './browser.ts'
import { EMPTY_VIEWS, startBusyShop } from './busy-shop.ts'
import { inspect, pictures } from './inspect.ts'
import { startShop } from './shop.ts'

const markup = (name: string) => `<img id=planted src=/${name}><script>${name}</script>`

/** Without loading the page again, which takes longer than the rest. The server must know the path too. */
async function open(page: Page, path: string, text: string | RegExp) {
  expect((await page.request.get(path)).status()).toBe(200)
  const go = (to: string) => page.evaluate(`history.pushState(null, '', ${JSON.stringify(to)})`)
  await go('/nowhere?app=default')
  await sees(page, 'No such page')
  await go(`${path}${path.includes('?') ? '&' : '?'}app=default`)
  await sees(page.locator('main'), text)
  await waitFor(async () => (await page.getByText('Loading…').count()) === 0)
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([])
}

inBrowser(() => {
  test('markup in a message, a user id and a tool result stays text', async () => {
    const [input, userId, receipt] = [markup('Refund'), markup('user'), markup('receipt')]
    const world = await startShop({}, receipt)
    const run = await world.run({ agent: 'support', input, userId, sessionId: 's' })
    const [approval] = (await world.get('/v1/approvals')).data
    await world.post(`/v1/approvals/${approval.id}`, { approved: true })
    await world.ended(run)
    await world.post(`${userPath(userId)}/memories`, { key: 'profile:city', value: receipt })

    const user = encodeURIComponent(userId)
    const page = await signedIn(world, '/')
    for (const [path, ...texts] of [
      [`/runs/${run.id}`, input, userId, receipt],
      [`/chat?user=${user}&session=s`, input, receipt],
      [`/memory?user=${user}`, userId, receipt],
      [`/memory?user=${user}&tab=search&query=Refund`, input],
      ['/runs', userId],
      ['/cost?by=user', userId],
      ['/approvals?status=approved', userId],
    ] as const) {
      await page.goto(path)
      for (const text of texts) await sees(page, text)
      expect(await page.locator('#planted, main script').count()).toBe(0)
    }
  })

  test('every view fits a phone and has no serious axe finding, in light and dark', async () => {
    const world = await startBusyShop()
    const page = await signedIn(world, '/')
    for (const [place, [path, text]] of world.views.entries()) {
      await open(page, path, text)
      await inspect(page, `full-${place + 10}`)
    }
    await sees(page, 'The error was removed by an erasure')
    await button(page, 'Show rows').first().click()
    await button(page, 'Discard').nth(1).click()
    await confirm(page, 'Discard')
    await inspect(page, 'full-outcome')
    await link(page, 'Cost').click()
    await button(page, 'Change').first().click()
    await inspect(page, 'full-budget')
    await button(page, 'Close').click()
    await button(page, 'Dismiss').click()
    await open(page, '/memory?user=ann', 'superseded')
    await button(page, 'Erase').first().click()
    await sees(page, 'What comes back')
    await inspect(page, 'full-erase')
    await button(page, 'Close').click()

    await open(page, `/runs/${world.invoice.id}`, '1,200 in (75% cached)')
    await page.getByText('Prompt', { exact: true }).first().click()
    await sees(page, 'Help the customer.')
    await inspect(page, 'full-prompt')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download').click(),
    ])
    expect(download.suggestedFilename()).toBe('invoice.csv')
    await link(page, 'Billing').click()
    await button(page, 'Erase document').click()
    await confirm(page, 'Erase document')
    await sees(page, 'This space has no documents.')
  })

  test('every view says what to do while it is empty', async () => {
    const page = await openTab(await startWorld())
    await page.goto('/')
    await sees(page, 'API key')
    await inspect(page, 'empty-sign-in')
    await page.goto(`/#key=${ADMIN_KEY}`)
    await button(page, 'Sign out').waitFor()
    for (const [place, [path, text]] of EMPTY_VIEWS.entries()) {
      await open(page, path, text)
      await inspect(page, `empty-${place + 10}`, { withAxe: place === 0 })
    }
  })

  test('the API reference calls no other host, and sends a request as its example has it', async () => {
    const world = await startWorld()
    const page = await openTab(world)
    await page.goto('/docs')
    await button(page, 'Authorize').click()
    await page.getByLabel('auth-bearer-value').first().fill(ADMIN_KEY)
    await page.getByLabel('Apply credentials').first().click()
    await button(page, 'Close').first().click()
    await page.getByText('Accept a run', { exact: true }).click()
    await button(page, 'Try it out').click()
    await button(page, 'Execute').click()
    await sees(page.locator('.live-responses-table'), '"userId"')
    expect((await world.get('/v1/runs')).data).toMatchObject([{ agent: 'demo', userId: 'ada' }])
    await page.locator('#operations-Chat_protocols-postChatByAgent button').first().click()
    await sees(page, 'Runlore-User')
    await pictures(page, 'docs')
  })

  test('the page is served under a policy that allows only its own files', async () => {
    const world = await startShop()
    const { headers } = await world.call('GET', '/runs', { key: null })
    const policy = headers.get('content-security-policy')
    expect(policy).toContain("default-src 'none'; script-src 'self';")
    expect(policy).not.toMatch(/unsafe|\*|https?:/)
  })
})
