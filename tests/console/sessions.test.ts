import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ANN, createGate } from '../memory/support.ts'
import {
  button,
  comeBackTo,
  confirm,
  holdRequests,
  inBrowser,
  link,
  outcome,
  sees,
  signedIn,
} from './browser.ts'
import { startShop } from './shop.ts'

inBrowser(() => {
  test('a message is sent once, whatever happens to its reply, and never as nobody', async () => {
    const world = await startShop()
    const page = await signedIn(world, '/chat?agent=support')
    await page.getByLabel('As user').fill(' ')
    await page.getByLabel('Message').fill('Hello')
    await button(page, 'Send').click()
    await sees(page, 'Whom do you write as?')
    expect((await world.get('/v1/runs')).data).toEqual([])

    await page.getByLabel('As user').fill('ann')
    await page.route('/v1/runs', async (route) => {
      await route.fetch()
      await route.abort()
    })
    await button(page, 'Send').dblclick()
    await sees(page, 'The API cannot be reached')
    await page.unrouteAll()
    await button(page, 'Send').dblclick()
    await sees(page.getByRole('log'), 'You said: Hello')
    expect((await world.get('/v1/runs')).data).toMatchObject([{ userId: 'ann' }])

    await page.getByLabel('Message').fill('Hello')
    await button(page, 'Send').click()
    await waitFor(async () => (await world.get('/v1/runs')).data.length === 2)
  })

  test('each turn has its own status and Stop, among many descendants, and leaves a mark', async () => {
    const world = await startShop({
      agents: { lead: { agents: ['mid'] }, mid: { agents: ['assistant'] } },
    })
    const inSession = { userId: 'ann', sessionId: 's' }
    await world.chat('s', 'Break')
    const scheduled = await world.accept({
      ...inSession,
      input: 'Remind me',
      runAt: '2099-01-01T00:00:00Z',
    })
    const leaves = createGate()
    world.scripts.agent = async ({ tools }) => {
      const name = tools.find((each) => each === 'mid' || each === 'assistant')
      if (!name) return leaves.pass().then(() => ({ text: 'Done.' }))
      return {
        toolCalls: Array.from({ length: 5 }, (_, place) => ({
          name,
          input: { input: `Part ${place}` },
        })),
      }
    }
    const tree = await world.accept({ ...inSession, agent: 'lead', input: 'Go' })
    await waitFor(
      async () => (await world.get(`/v1/runs?ancestorId=${tree.id}`)).data.length === 30,
    )

    const watcher = await signedIn(world, `/runs/${tree.id}`)
    const descendants = watcher.locator('.tree ul .badge')
    await descendants.nth(29).waitFor()
    const page = await signedIn(world, '/chat?user=ann&session=s')
    const turn = ({ id }: { id: string }) => page.getByRole('group', { name: `Turn ${id}` })
    await sees(page.getByRole('log'), 'The model refuses.')
    await sees(turn(scheduled), /scheduled for .*2099|2098/)
    await sees(turn(tree), 'waiting for children')
    await button(turn(tree), 'Stop').click()
    await sees(turn(tree), 'This turn was stopped.')
    expect(await world.get(`/v1/runs/${scheduled.id}`)).toMatchObject({ status: 'queued' })
    await descendants.filter({ hasText: 'cancelled' }).nth(29).waitFor()
    leaves.open()
  })

  test('a hit opens its message in a long session, where it is erased, up to the receipt', async () => {
    const world = await startShop()
    const filler = Array.from({ length: 230 }, (_, place) => `Line ${place}.`)
    await world.say('long', ['I live in Oslo', 'I moved to Bergen'])
    await world.say('long', filler, { memory: 'none' })
    const repeater = await world.chat('other', 'Where do I live? Bergen?')
    const page = await signedIn(world, '/memory?user=ann&tab=sessions')
    await page.getByRole('link', { name: /^long/ }).click()
    await sees(page, 'Line 229.')
    expect(await page.getByText('Line 0.').count()).toBe(0)
    await button(page, 'Show earlier').click()
    await sees(page, 'Line 0.')

    await page.goto('/memory?user=ann&tab=search&query=moved')
    const hit = page.getByRole('listitem').filter({ hasText: 'I moved to Bergen' })
    await link(hit.first(), 'Open the message').click()
    const sought = page.getByRole('log').locator('[aria-current]')
    await sees(sought, 'I moved to Bergen')
    await button(sought, 'Erase').click()
    await sees(page.getByRole('region', { name: 'What goes' }), 'profile:city: Bergen')
    await sees(page.getByRole('region', { name: 'What comes back' }), 'profile:city: Oslo')
    await sees(page.getByRole('region', { name: 'What stays' }), '1 run had been given it')
    await confirm(page, 'Erase')
    await sees(page, 'no longer in this session')
    expect(await world.values()).toEqual(['Oslo'])

    const search = await holdRequests(page, `${ANN}/memories/search`)
    await page.goBack()
    await search.reached
    expect(await page.innerText('body')).not.toContain('Bergen')
    search.open()

    await link(page, 'Open the receipt').click()
    await link(page, repeater.id.slice(-8)).waitFor()
    await sees(page, 'You said: Where do I live?')
    await button(page, 'Erase').click()
    await confirm(page, 'Erase')
    await sees(page, 'It has no output, or that is erased.')
  })

  test('the same search finds what is new, and drops what a colleague erases', async () => {
    const world = await startShop()
    const page = await signedIn(world, '/memory?user=ann&tab=search&query=city')
    await sees(page, 'Nothing matches')
    const fact = await world.post(`${ANN}/memories`, { key: 'profile:city', value: 'Oslo' })
    await world.drained()
    await page.getByLabel('Query').press('Enter')
    await sees(page, 'profile:city: Oslo')
    await world.erase(`/memories/${fact.id}`)
    await sees(page, 'Nothing matches')
  })

  test('a person replies from the inbox, not across a colleague, and hands the chat back', async () => {
    const world = await startShop()
    await world.chat('s', 'I want a person')
    await world.ok('PATCH', `${ANN}/sessions/s`, { answeredBy: 'human', reason: 'A complaint' })
    const page = await signedIn(world, '/inbox')
    await page.getByLabel('Your name').fill('Maria')
    await page.getByRole('link', { name: /waits for a person/ }).click()
    await sees(page, 'A complaint')

    const reads = await holdRequests(page, `${ANN}/sessions/s`)
    await comeBackTo(page)
    await reads.reached
    await world.record('s', [{ role: 'assistant', author: 'Tom', content: 'I am on it.' }])
    await page.getByLabel('Reply').fill('I have sent a new one.')
    await button(page, 'Send').click()
    await sees(page, 'Not sent: the chat has moved on.')
    reads.open()
    await sees(page.getByRole('log'), 'I am on it.')
    await button(page, 'Send').click()
    await sees(page.getByRole('log'), 'I have sent a new one.')
    const { data } = await world.get(`${ANN}/sessions/s/messages?last=2`)
    expect(data).toMatchObject([{ author: 'Tom' }, { role: 'assistant', author: 'Maria' }])

    await button(page, 'Hand back').click()
    await outcome(page, 'answered by its agent')
    await sees(page, 'No chat waits for a person')
    await waitFor(() => button(page, 'Send').isDisabled())
  })
})
