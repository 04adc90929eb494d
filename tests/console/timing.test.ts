import { test } from 'vitest'
import { createGate } from '../memory/support.ts'
import { holdRequests, inBrowser, sees, signedIn } from './browser.ts'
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
})
