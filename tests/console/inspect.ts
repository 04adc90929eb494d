import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from 'playwright-core'
import { expect } from 'vitest'

/** A folder for a picture of each view that is inspected. */
const SCREENSHOTS = process.env['SCREENSHOTS']
const SCHEMES = ['dark', 'light'] as const
const DESK = { width: 1280, height: 720 }
const PHONE = { width: 360, height: 720 }

/** Also what has only been pushed into a box that scrolls sideways. */
const OUT_OF_VIEW = `Array.from(document.querySelectorAll('button, td, strong, h1, h2, .badge, input, select'))
  .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
  .map((element) => element.outerHTML.slice(0, 100))`

async function picture(page: Page, name: string) {
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true })
}

export async function pictures(page: Page, name: string) {
  for (const colorScheme of SCREENSHOTS ? SCHEMES : []) {
    await page.emulateMedia({ colorScheme })
    await picture(page, `${colorScheme}-${name}`)
  }
}

/** No serious axe finding in light or dark, and nothing out of view on a desk or a phone. */
export async function inspect(page: Page, name: string, { withAxe = true } = {}) {
  await pictures(page, name)
  for (const colorScheme of withAxe ? SCHEMES : []) {
    await page.emulateMedia({ colorScheme })
    const axeSource = (await page.evaluate('"axe" in window'))
      ? '// It is there already.'
      : undefined
    // The legacy mode runs in the page itself, and opens no second tab.
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode()
    // Only colours differ between the schemes.
    const only = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined
    const { violations } = await (only ? axe.withRules(only) : axe).analyze()
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect.soft(findings, `${page.url()} in ${colorScheme}`).toEqual([])
  }
  for (const size of [PHONE, DESK]) {
    await page.setViewportSize(size)
    const where = `${page.url()} at ${size.width} pixels`
    expect.soft(await page.evaluate('document.documentElement.scrollWidth'), where).toBe(size.width)
    expect.soft(await page.evaluate(OUT_OF_VIEW), where).toEqual([])
    if (size === PHONE) await picture(page, `phone-${name}`)
  }
}
