// A Runlore for the Python package's tests, with a scripted model. It prints how to reach it,
// starts anew on the same database at the line `restart`, and cleans up when its input ends.
import { createInterface } from 'node:readline'
import { defineWorkflow } from '@runlore/cli'
import { createTestDatabase, freePort, startModelServer } from '@runlore/testing'
import { listen } from '../../apps/api/src/index.ts'
import { wire } from '../../apps/cli/src/create-runlore.ts'
import { createKey } from '../../packages/accounts/src/index.ts'

// A Ctrl-C reaches pytest too, which then ends the input.
process.on('SIGINT', () => {})

const CITY = { op: 'assert', key: 'profile:city', value: 'Oslo', quote: 'I live in Oslo' }
let release = () => {}

const database = await createTestDatabase()
const model = await startModelServer(({ schemaName, lastUserText }) => {
  if (schemaName === 'episode') return { text: '{"title": "Talk", "summary": "Talk."}' }
  if (schemaName === 'facts') {
    const facts = lastUserText.includes(CITY.quote) ? [{ ...CITY, importance: 'high' }] : []
    return { text: JSON.stringify({ facts }) }
  }
  if (lastUserText === 'release') release()
  if (lastUserText !== 'hold') return { text: 'Hi.' }
  const released = new Promise<void>((resolve) => (release = resolve))
  async function* rest() {
    await released
    yield ' two'
  }
  return { text: '😀\u2028one', chunks: rest() }
})
const env = {
  ...database.env,
  ...model.env,
  RUNLORE_API_KEY: 'test-admin-key',
  RUNLORE_MODEL: 'compatible:chat',
  RUNLORE_DRAIN_SECONDS: '1',
  LOG_LEVEL: 'silent',
}
const decide = defineWorkflow({
  run: async (input, run) => ({ input, decision: await run.waitFor('decision') }),
})
const address = { host: '127.0.0.1', port: await freePort(), portVariable: 'PORT' }

async function start() {
  const { runlore, runtime } = wire({ workflows: { decide } }, { env })
  await runlore.ready()
  const listener = await listen((request) => runlore.fetch(request), address)
  await runlore.startWorker()
  const opened = await runtime
  const { key } = await createKey(opened.database.log, 'shop')
  console.log(JSON.stringify({ url: listener.url, adminKey: env.RUNLORE_API_KEY, shopKey: key }))
  return async () => {
    await Promise.all([opened.drain(), listener.close()])
    await runlore.close()
  }
}

try {
  let stop = await start()
  for await (const command of createInterface({ input: process.stdin })) {
    if (command !== 'restart') continue
    await stop()
    stop = await start()
  }
  await stop()
} finally {
  await model.close()
  await database.drop()
}
