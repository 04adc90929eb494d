import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { type Browser, chromium, type Locator, type Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { createGate } from '../memory/support.ts'
import { ADMIN_KEY } from '../support/client.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const BUILD = join(import.meta.dirname, '../../scripts/build-console.mjs')
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

const executablePath =
  process.env['CHROMIUM'] ||
  (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync)

let browser: Browser

/** Tests that need a browser. Without one they are left out, which in CI is a failure. */
export function inBrowser(tests: () => void) {
  if (!executablePath) {
    const notice = 'NO BROWSER: the console is not tested. Install Chromium, or set CHROMIUM.'
    test('the console in a browser', ({ skip }) => {
      if (process.env['CI'] === 'true') throw new Error(notice)
      console.warn(notice)
      skip(notice)
    })
    return
  }
  describe('in a browser', { timeout: 300_000 }, () => {
    beforeAll(async () => {
      await promisify(execFile)(process.execPath, [BUILD])
      browser = await chromium.launch({ executablePath, args: FLAGS })
    }, 180_000)
    afterAll(() => browser?.close())
    tests()
  })
}

/** A fresh tab. The test fails if it throws, breaks the policy or calls another host. */
export async function openTab({ url }: { url: string }, alsoCalls?: string): Promise<Page> {
  const context = await browser.newContext({ baseURL: url, reducedMotion: 'reduce' })
  const faults: string[] = []
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  context.on('weberror', (error) => faults.push(String(error.error())))
  context.on('request', (request) => {
    if (![url, alsoCalls].includes(new URL(request.url()).origin))
      faults.push(`A request to ${request.url()}`)
  })
  await context.exposeFunction('reportViolation', (fault: string) => faults.push(fault))
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    reportViolation(event.violatedDirective + ' ' + event.blockedURI))`)
  const page = await context.newPage()
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.log(page.url(), await page.innerText('body'))
  })
  return page
}

export async function signedIn(world: { url: string }, path: string, key = ADMIN_KEY) {
  const page = await openTab(world)
  await page.goto(`${path}#key=${key}`)
  await button(page, 'Sign out').waitFor()
  return page
}

/** Keeps the page's requests to one path from the API until the gate is opened. */
export async function holdRequests(page: Page, path: string) {
  const gate = createGate()
  await page.route(
    ({ pathname }) => pathname === path,
    (route) => gate.pass().then(() => route.continue()),
  )
  return gate
}

export const button = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true })

export const link = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('link', { name, exact: true })

export const sees = (within: Pick<Page, 'getByText'>, text: string | RegExp) =>
  within.getByText(text).first().waitFor()

/** What the operator's last action came to. */
export const outcome = (page: Page, text: string | RegExp) =>
  sees(page.getByRole('region', { name: 'Outcomes' }).getByRole('status'), text)

export async function confirm(page: Page, verb: string) {
  await button(page.getByRole('dialog'), verb).click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

/** Has the page read again now, as it does when its tab comes to the front, and not at its next poll. */
export const comeBackTo = (page: Page) =>
  page.evaluate(`document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`)

/** Rests the mouse on it, and returns a click that goes to that spot, whatever is there by then. */
export async function pointAt(target: Locator) {
  await target.hover()
  const { mouse } = target.page()
  return () => mouse.down().then(() => mouse.up())
}
