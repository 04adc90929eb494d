import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import type { Page } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { button, inBrowser, openTab, sees } from '../console/browser.ts'
import { BASE_ENV, spawnRunlore } from '../support/process.ts'
import { createSetting } from '../support/world.ts'
import { ROOT } from './support.ts'

const FOLDER = join(ROOT, 'examples/support-chat')

/** As its README says to start it. Gives the address of its pages. */
async function startShop(env: Record<string, string>) {
  const child = spawn(join(ROOT, 'run'), ['support-chat'], {
    env: { ...BASE_ENV, PORT: '0', ...env },
  })
  const exited = once(child, 'close')
  onTestFinished(async () => {
    child.kill()
    await exited
  })
  let printed = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text))
  await waitFor(() => printed.includes('Staff:') || child.exitCode !== null, { timeoutMs: 120_000 })
  const url = /Customer: (http:\S+)\//.exec(printed)?.[1]
  if (!url) throw new Error(printed)
  return { url }
}

/** With no model and no provider's key. */
async function settings() {
  const { env } = await createSetting()
  const kept = /^(DATABASE_URL|RUNLORE_(DATA_DIR|API_KEY|DRAIN_SECONDS)|LOG_LEVEL)$/
  return Object.fromEntries(Object.entries(env).filter(([name]) => kept.test(name)))
}

async function openPages(shop: { url: string }, api?: string) {
  const [customer, desk] = [await openTab(shop, api), await openTab(shop)]
  await Promise.all([customer.goto('/'), desk.goto('/?desk')])
  await customer.getByLabel('Your name').fill('Ann Lée')
  await button(customer, 'Sign in').click()
  await sees(customer, 'Support for Ann Lée')
  return { customer, desk }
}

async function say(customer: Page, text: string) {
  await customer.getByLabel('Message').fill(text)
  await button(customer, 'Send').click()
}

async function reply(desk: Page, text: string) {
  await desk.getByLabel('Reply').fill(text)
  await button(desk, 'Reply').click()
}

const conversation = async (customer: Page) =>
  (await customer.getByRole('listitem').allInnerTexts()).map((text) =>
    text.replaceAll(/\s*\n+/g, ' | '),
  )

/** Prints how long it takes from the start of an act until the text shows. No test depends on that. */
async function shownAfter(customer: Page, text: string, act: () => Promise<unknown>) {
  const started = performance.now()
  await Promise.all([
    act(),
    customer.waitForFunction(`document.body.innerText.includes('${text}')`),
  ])
  console.log(`"${text}" showed after ${Math.round(performance.now() - started)} ms`)
}

inBrowser(() => {
  test('an attachment, an approval, a hand-over and a follow-up reach the tab, and a reload', async () => {
    const { customer, desk } = await openPages(await startShop(await settings()))
    const file = {
      name: 'kvittering å.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('One mug'),
    }
    await customer.getByLabel('Attachment').setInputFiles(file)
    await say(customer, 'Please refund order 1042')
    await sees(customer, 'A colleague is checking the refund')
    await button(desk, 'Approve').waitFor()
    await shownAfter(customer, 'Your refund is on its way.', () => button(desk, 'Approve').click())

    await say(customer, 'I want to talk to a <b>person</b>')
    await sees(customer, 'A colleague will be with you shortly.')
    await sees(customer, 'A person is answering you.')
    await say(customer, 'Hello?')
    await sees(desk, 'Hello?')
    await shownAfter(customer, 'Here I am.', () => reply(desk, 'Here I am.'))
    await button(desk, 'Hand back').click()
    await button(desk, 'Take over').waitFor()
    await button(desk, 'Follow up').click()
    await sees(customer, 'Is there anything else that I can help with?')

    const expected = [
      'kvittering å.txt | Please refund order 1042',
      'Refund approved | Your refund is on its way.',
      'I want to talk to a <b>person</b>',
      'A colleague will be with you shortly.',
      'Hello?',
      'Maria | Here I am.',
      'Is there anything else that I can help with?',
    ]
    await expect.poll(() => conversation(customer)).toEqual(expected)
    await customer.reload()
    await expect.poll(() => conversation(customer), { timeout: 30_000 }).toEqual(expected)
    expect(await customer.getByRole('status').count()).toBe(0)

    const [download] = await Promise.all([
      customer.waitForEvent('download'),
      button(customer, file.name).click(),
    ])
    expect(await readFile(await download.path(), 'utf8')).toBe('One mug')
  })

  test.runIf(hasRealPostgres)(
    'an open tab goes on after the API has been killed and restarted',
    async () => {
      const env = {
        ...(await settings()),
        RUNLORE_CONFIG: join(FOLDER, 'runlore.config.ts'),
        RUNLORE_CORS_ORIGINS: '*',
      }
      const first = spawnRunlore(['api'], { env })
      const [api = '', port = ''] = await first.printed(/http:\/\/127\.0\.0\.1:(\d+)/)
      spawnRunlore(['worker'], { env })
      const { customer, desk } = await openPages(await startShop({ ...env, RUNLORE_URL: api }), api)
      await say(customer, 'Refund 7, please')
      await sees(customer, 'A colleague is checking the refund')
      await button(desk, 'Take over').click()
      await button(desk, 'Hand back').waitFor()

      first.child.kill('SIGKILL')
      await first.exited
      await spawnRunlore(['api'], { env: { ...env, PORT: port } }).printed(/http:/)
      await shownAfter(customer, 'Your refund is on its way.', () =>
        button(desk, 'Approve').click(),
      )
      await shownAfter(customer, 'Anything else?', () => reply(desk, 'Anything else?'))
      expect(await conversation(customer)).toEqual([
        'Refund 7, please',
        'Refund approved | Your refund is on its way.',
        'Maria | Anything else?',
      ])
    },
  )
})
