import { AxeBuilder } from '@axe-core/playwright'
import { waitFor } from '@runlore/testing'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { brittleHandler } from '../operations/support.ts'
import { userPath } from '../support/client.ts'
import { button, inBrowser, openTab, sees, signedIn } from './browser.ts'
import { startShop } from './shop.ts'

const markup = (name: string) => `<img id=planted src=/${name}><script>${name}</script>`

async function expectAccessible(page: Page) {
  const view = page.url()
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    // The legacy mode runs in the page itself, and opens no second tab.
    const axe = new AxeBuilder({ page }).setLegacyMode()
    // Only colours differ between the schemes.
    const only = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined
    const { violations } = await (only ? axe.withRules(only) : axe).analyze()
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect.soft(findings, `${view} in ${colorScheme}`).toEqual([])
  }
  await page.setViewportSize({ width: 360, height: 720 })
  const width = await page.evaluate('document.documentElement.scrollWidth')
  expect.soft(width, `${view} on a phone`).toBe(360)
  await page.setViewportSize({ width: 1280, height: 720 })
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
    const world = await startShop(brittleHandler().config)
    await world.ok('PUT', '/v1/budgets/daily', { per: 'app', period: 'day', limitUsd: 1000 })
    await world.chat('s', 'I live in Oslo')
    await world.chat('s', 'I moved to Bergen')
    await world.remember('s')
    await world.consolidate()
    const failed = await world.run({ input: 'Break' })
    const waiting = await world.chat('s', 'Refund it', { agent: 'support' })

    const stranger = await openTab(world)
    await stranger.goto('/')
    await sees(stranger, 'API key')
    await expectAccessible(stranger)

    const page = await signedIn(world, '/')
    for (const [path, text] of [
      ['/', 'Run slots'],
      ['/runs', 'model_failed'],
      ['/runs?view=board', 'model_failed'],
      [`/runs/${waiting.id}`, 'Bergen'],
      [`/runs/${failed.id}`, 'The model refuses.'],
      ['/chat?user=ann&session=s', 'A-1'],
      ['/approvals', 'A-1'],
      ['/memory', /^ann$/],
      ['/memory?user=ann', 'superseded'],
      ['/memory?user=ann&tab=search&query=Bergen', 'terms'],
      ['/memory?user=ann&tab=episodes', 'Talk'],
      ['/memory?user=ann&tab=reports', 'done'],
      ['/cost', 'daily'],
      ['/agents', 'needs approval'],
      ['/outbox', 'The CRM is down.'],
    ] as const) {
      await page.goto(path)
      await sees(page, text)
      await waitFor(async () => (await page.getByText('Loading…').count()) === 0)
      expect(await page.getByRole('alert').allInnerTexts()).toEqual([])
      await expectAccessible(page)
    }
    await button(page, 'Discard').click()
    await sees(page, 'will never be delivered')
    await expectAccessible(page)
  })

  test('the page is served under a policy that allows only its own files', async () => {
    const world = await startShop()
    const { headers } = await world.call('GET', '/runs', { key: null })
    const policy = headers.get('content-security-policy')
    expect(policy).toContain("default-src 'none'; script-src 'self';")
    expect(policy).not.toMatch(/unsafe|\*|https?:/)
  })
})
