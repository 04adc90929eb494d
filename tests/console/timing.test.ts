import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ANN, createGate } from '../memory/support.ts'
import { button, holdRequests, inBrowser, link, outcome, sees, signedIn } from './browser.ts'
import { startShop } from './shop.ts'

inBrowser(() => {
  test('a retried run is followed though it ends before the page reads it again', async () => {
    const world = await startShop()
    const run = await world.run({ agent: 'support', input: 'Break' })
    const page = await signedIn(world, `/runs/${run.id}`)
    await sees(page, /^Failed$/)

    const reads = await holdRequests(page, `/v1/runs/${run.id}`)
    await reads.reached
    world.scripts.agent = () => ({ text: 'Mended.' })
    await world.post(`/v1/runs/${run.id}/retry`)
    await world.ended(run)
    reads.open()
    await sees(page, 'Mended.')
  })

  test('a run is followed though it fails and is retried between two reads', async () => {
    const world = await startShop()
    const [usual, model] = [world.scripts.agent, createGate()]
    world.scripts.agent = async () => {
      await model.pass()
      return { status: 400, message: 'The model refuses.' }
    }
    const run = await world.accept({ agent: 'support', input: 'Refund it' })
    const page = await signedIn(world, `/runs/${run.id}`)
    await sees(page, /^Started$/)

    const reads = await holdRequests(page, `/v1/runs/${run.id}`)
    await reads.reached
    model.open()
    await sees(page, /^Failed$/)
    world.scripts.agent = usual
    await world.post(`/v1/runs/${run.id}/retry`)
    reads.open()
    await sees(page, 'Asked to approve refund')
  })

  test('what is typed while a message is on its way stays in the field', async () => {
    const page = await signedIn(await startShop(), '/chat?agent=support')
    const field = page.getByLabel('Message')
    const sends = await holdRequests(page, '/v1/runs')
    await field.fill('First')
    await button(page, 'Send').click()
    await sends.reached
    await field.fill('Second')
    sends.open()
    await sees(page, 'You said: First')
    expect(await field.inputValue()).toBe('Second')

    await button(page, 'Send').click()
    await sees(page, 'You said: Second')
    await waitFor(async () => (await field.inputValue()) === '')
  })

  test('a session cannot be continued until its agent is known', async () => {
    const world = await startShop()
    await world.chat('s', 'Hello', { agent: 'support' })
    const page = await signedIn(world, '/cost')
    const reads = await holdRequests(page, '/v1/runs')
    await page.goto('/chat?user=ann&session=s')
    await page.getByRole('option', { name: 'support' }).waitFor({ state: 'attached' })
    expect(await button(page, 'Send').isDisabled()).toBe(true)
    reads.open()
    await page.getByLabel('Message').fill('Again')
    await button(page, 'Send').click()
    await sees(page, 'You said: Again')
    expect((await world.get('/v1/runs?agent=support')).data).toHaveLength(2)
  })

  test('a change that fails after its view or dialog has been left is still reported', async () => {
    const world = await startShop()
    await world.chat('s', 'I want a person')
    await world.ok('PATCH', `${ANN}/sessions/s`, { answeredBy: 'human' })
    const page = await signedIn(world, '/inbox?user=ann&session=s')
    await sees(page.getByRole('log'), 'I want a person')
    const reply = await holdRequests(page, `${ANN}/sessions/s/messages`)
    await page.getByLabel('Reply').fill('On it.')
    await button(page, 'Send').click()
    await link(page, 'Cost').click()
    await world.record('s', ['Hello?'])
    reply.open()
    await outcome(page, 'Could not reply to ann. Not sent: the chat has moved on.')

    const save = await holdRequests(page, '/v1/budgets/daily')
    await button(page, 'Set a budget').click()
    await page.getByRole('dialog').getByLabel('Name').fill('daily')
    await button(page, 'Save').click()
    await button(page, 'Close').click()
    await page.locator('dialog').waitFor({ state: 'detached' })
    save.open()
    await outcome(page, 'Could not save the budget. limitUsd: is required')
  })

  test('a dialog opens again in the moment after it was closed', async () => {
    const world = await startShop()
    await world.chat('s', 'Hello')
    const page = await signedIn(world, '/memory?user=ann')
    await button(page, 'Erase user').click()
    await sees(page, 'will be erased')
    // The browser tells of the closing only later, so both happen before the page hears of it.
    await page.evaluate(`new Promise((resolve) => {
      const dialog = document.querySelector('dialog')
      dialog.close()
      document.querySelector('main .warns').click()
      dialog.addEventListener('close', resolve)
    })`)
    await button(page.getByRole('dialog'), 'Erase user').click()
    await sees(page, 'No users yet')
  })
})
