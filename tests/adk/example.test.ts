import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { ADMIN_KEY } from '../support/client.ts'
import { script } from '../support/script.ts'
import { createSetting, startNode } from '../support/world.ts'

const EXAMPLE = join(import.meta.dirname, '../../examples/adk-agent/agent.ts')
const SOURCE = new URL('../../packages/adk/src/index.ts', import.meta.url).href
// The example imports the package as its users do; here that is the source, so no build is needed.
const FROM_SOURCE = `data:text/javascript,${encodeURIComponent(`
  import { registerHooks } from 'node:module'
  registerHooks({
    resolve: (id, context, next) => next(id === 'runlore/adk' ? '${SOURCE}' : id, context),
  })`)}`

test(
  "under ADK's Runner, state survives a restart and a second session recalls the first",
  { timeout: 180_000 },
  async () => {
    const { env, model } = await createSetting()
    const requests = script(
      { model },
      { toolCalls: [{ name: 'add_to_list', input: { item: 'oat milk' } }] },
      { text: 'Added.' },
      { text: 'Hazelnuts.' },
    )
    async function say(url: string, ...args: string[]) {
      const run = promisify(execFile)
      const { stdout } = await run(process.execPath, ['--import', FROM_SOURCE, EXAMPLE, ...args], {
        env: {
          RUNLORE_URL: url,
          RUNLORE_API_KEY: ADMIN_KEY,
          GOOGLE_GEMINI_BASE_URL: new URL(model.url).origin,
          GEMINI_API_KEY: 'scripted',
        },
      })
      return stdout
    }

    const first = await startNode(env)
    expect(await say(first.url, 'monday', 'I am allergic to hazelnuts')).toContain('Added.')
    await first.runlore.close()

    const second = await startNode(env)
    expect(await say(second.url, 'tuesday', 'What am I allergic to?')).toContain('Hazelnuts.')
    expect(requests[2]?.messages).toHaveLength(1)
    expect(requests[2]?.system).toContain('oat milk')
    expect(requests[2]?.system).toContain('user: I am allergic to hazelnuts')

    await say(second.url, 'monday', 'Thanks')
    expect(requests[3]?.messages).toMatchObject([
      { role: 'user', text: 'I am allergic to hazelnuts' },
      { role: 'assistant', toolCalls: [{ name: 'add_to_list', input: { item: 'oat milk' } }] },
      { role: 'tool' },
      { role: 'assistant', text: 'Added.' },
      { role: 'user', text: 'Thanks' },
    ])
  },
)
