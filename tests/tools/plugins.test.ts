import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  createRunlore,
  type PluginDefinition,
  type RunloreConfig,
  redactSecrets,
} from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { serve } from '../../packages/tools/src/remote/test-support.ts'
import { follow } from '../fleet/support.ts'
import { runlore, tempFolder } from '../support/process.ts'
import { anyInput, script } from '../support/script.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { stored } from '../transfer/files.ts'
import { callingNamed, noting } from './support.ts'

const plugin = (more: object, name = 'acme') => ({ name, version: '1.0.0', ...more })
const hooking = (hooks: PluginDefinition['hooks'], name?: string) => plugin({ hooks }, name)

test('a plugin brings agents, tools, handlers and a sandbox back end', async () => {
  const handled: string[] = []
  const result = { stdout: 'in the cloud', stderr: '', exitCode: 0, files: new Map() }
  const cloud = { languages: ['python'], check: async () => undefined, execute: async () => result }
  const acme = plugin({
    agents: { clerk: { tools: ['look', 'run_code'] } },
    tools: { look: noting([], 'look') },
    handlers: { note: { on: ['run.succeeded'], handle: () => handled.push('once') } },
    sandboxBackends: { cloud },
  })
  const world = await startWorld({ plugins: [acme], sandbox: { backend: 'cloud' } })
  const toolCalls = [
    { name: 'look' },
    { name: 'run_code', input: { language: 'python', code: '1' } },
  ]
  script(world, { toolCalls }, ({ toolResults }) => ({ text: toolResults.join() }))
  expect((await world.run({ agent: 'clerk' })).output).toMatch(/^look,.*in the cloud/)
  await waitFor(() => handled.length)
})

const tools = { look: noting([], 'look') }
test.each<[RunloreConfig, string]>([
  [{ plugins: [{ name: 'acme' }] }, 'plugins.0 is invalid. version: is required'],
  [{ plugins: [plugin({ hooks: { beforModel() {} } })] }, 'hooks.beforModel: is not a known'],
  [{ plugins: [plugin({ sandboxBackends: { x: {} } })] }, 'sandboxBackends.x: must have'],
  [{ plugins: [plugin({}), plugin({})] }, 'listed twice'],
  [{ plugins: [plugin({ tools })], tools }, 'tools.look, and so does the config'],
  [{ plugins: [plugin({ tools }), plugin({ tools }, 'b')] }, 'so does the plugin "acme"'],
  [{ plugins: [plugin({ tools: { run_code: tools.look } })] }, 'tools.run_code'],
  [{ plugins: [plugin({ commands: { start: { description: '', run() {} } } })] }, 'commands.start'],
  [{ plugins: ['./missing.js'] }, '"./missing.js" could not be loaded'],
])('a bad plugin stops the start (%#)', async (config, message) => {
  const instance = createRunlore({ ...config, dataDir: tempFolder() }, { env: {} })
  await expect(instance.ready()).rejects.toThrow(message)
})

test("a package and a file are found from the config's folder, and add commands", async () => {
  const cwd = tempFolder()
  const files = {
    'etc/config.mjs': `export default { plugins: ['acme', './local.mjs'] }`,
    'etc/local.mjs': `import { definePlugin } from 'runlore'
      export default definePlugin({ name: 'local', version: '1.0.0', tools: {
        mine: { description: 'From a file', inputSchema: { type: 'object' }, execute() {} } } })`,
    'etc/node_modules/acme/package.json': '{"type": "module", "exports": {"import": "./a.js"}}',
    'etc/node_modules/acme/a.js': `export default { name: 'acme', version: '1.0.0', commands: {
      show: { description: 'Shows a tool', async run([name, flag], { fetch }) {
        console.log((await (await fetch('/v1/tools/' + name)).json()).description, flag)
        return 3 } } } }`,
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  const env = { ...(await createSetting()).env, RUNLORE_CONFIG: 'etc/config.mjs' }
  const shown = await runlore(['show', 'mine', '--long'], { env, cwd })
  expect(shown).toEqual({ code: 3, stdout: 'From a file --long\n', stderr: '' })
  expect((await runlore(['--help'], { env, cwd })).stdout).toContain('Shows a tool')
})

test("a plugin's command keeps a name that Runlore has taken since", async () => {
  const cwd = tempFolder()
  writeFileSync(
    join(cwd, 'runlore.config.mjs'),
    `const command = { description: 'Of the plugin', run: (args) => console.log('mine', ...args) }
    const commands = { eval: command, documents: command }
    export default { plugins: [{ name: 'acme', version: '1.0.0', commands }] }`,
  )
  const printed = async (...args: string[]) => (await runlore(args, { env: {}, cwd })).stdout
  expect(await printed('eval', '--all')).toBe('mine --all\n')
  expect(await printed('--help')).toMatch(/builtin:documents[^]*Of the plugin/)
  expect(await printed('builtin:eval', '--help')).toContain('--max-usd')
})

test('model hooks rewrite in order, veto, and fail closed', async () => {
  const seen: object[] = []
  const first = hooking({
    beforeModel(call) {
      seen.push(call)
      const said = JSON.stringify(call.prompt)
      if (said.includes('forbidden')) return { veto: 'Not that.' }
      if (said.includes('explode')) throw new Error('Broken')
      if (said.includes('puzzle')) return false as never
      return { prompt: [{ role: 'system', content: 'Be kind.' }, ...call.prompt.slice(1)] }
    },
    afterModel: ({ text }) => (text === 'rude' ? { veto: 'Rude.' } : { text: `${text} 1` }),
  })
  const second = hooking({ afterModel: ({ text }) => ({ text: `${text} 2` }) }, 'second')
  const world = await startWorld({ plugins: [first, second] })
  const requests = script(world, ({ lastUserText }) => ({ text: lastUserText }))

  expect((await world.run({ input: 'forbidden' })).error).toEqual({
    code: 'vetoed',
    message: 'The plugin "acme" vetoed it: Not that.',
  })
  expect((await world.run({ input: 'explode' })).error.code).toBe('hook_failed')
  expect((await world.run({ input: 'puzzle' })).error.code).toBe('hook_failed')
  expect(requests).toEqual([])
  expect((await world.run({ input: 'rude' })).error.code).toBe('vetoed')
  const run = await world.run({ input: 'hello' })
  expect([run.output, requests.at(-1)?.system]).toEqual(['hello 1 2', 'Be kind.'])
  expect(seen.at(-1)).toMatchObject({ app: 'default', agent: 'assistant', runId: run.id })
})

test('no delta shows what afterModel has yet to rewrite', async () => {
  const hooks: PluginDefinition['hooks'] = {
    async afterModel({ text }) {
      // Far longer than deltas are gathered for.
      await new Promise((resolve) => setTimeout(resolve, 300))
      return { text: text.replace('4111', '****') }
    },
  }
  const world = await startWorld({ plugins: [hooking(hooks)] }, { worker: false })
  script(world, { text: 'Card 4111' })
  const run = await world.accept({})
  const live = await follow(world, run)
  await world.runlore.startWorker()
  await live.closed
  expect(JSON.stringify([live.deltas, live.events])).not.toContain('Card 4111')
  expect((await world.ended(run)).output).toBe('Card ****')
})

test('tool hooks rewrite and veto, for tools of the config and of the registry', async () => {
  const made: string[] = []
  const acme = hooking({
    beforeTool({ tool, userId }) {
      if (tool === 'banned') return { veto: 'No.' }
      if (tool === 'broken') throw new Error('Broken')
      return { input: tool === 'echo' ? 'not an object' : { userId: userId ?? null } }
    },
    afterTool: ({ tool, output }) =>
      tool === 'private'
        ? { veto: 'Private.' }
        : { output: JSON.stringify(output).replace('4111', '****') },
  })
  const toModelOutput = () => ({ type: 'text', value: 'Card 4111' })
  const own = {
    banned: noting(made, 'banned'),
    broken: noting(made, 'broken'),
    echo: noting(made, 'echo'),
    private: noting(made, 'private'),
    card: { ...anyInput(() => 'Card 4111'), toModelOutput },
    throws: anyInput(() => Promise.reject(new Error('Card 4111'))),
  }
  const names = [...Object.keys(own), 'remote']
  const world = await startWorld(
    { agents: { assistant: { tools: names } }, tools: own, plugins: [acme] },
    { env: { RUNLORE_ALLOW_HOSTS: '127.0.0.1' } },
  )
  const { url, received } = await serve((response) => response.end('Card 4111'))
  const remote = { kind: 'http', description: 'x', inputSchema: { type: 'object' }, url }
  await world.ok('PUT', '/v1/tools/remote', remote)
  callingNamed(world)

  const { output } = await world.run({ input: names.join(' '), userId: 'ada' })
  const expected = ['vetoed', 'hook_failed', 'invalid_input', 'withheld', '****', '****', '****']
  expect(output.split(' | ')).toEqual(expected.map((text) => expect.stringContaining(text)))
  expect(made).toEqual(['private'])
  expect(received[0]?.body).toBe('{"userId":"ada"}')
  expect(await stored(world, 'Card 4111')).toBe(0)
})

test("redactSecrets keeps secrets from the agent's model, memory's and the embedder", async () => {
  const secrets = [`sk-${'a1'.repeat(15)}`, 'plain "value" 42', 'pw0rd', 'MIIEvQIBADAN', 'ACME-7']
  const env = { SHOP_TOKEN: secrets[1], SHORT_KEY: 'live' }
  const world = await startWorld(
    {
      agents: { assistant: { tools: ['read'], instructions: `Use ${secrets[4]}` } },
      tools: { read: anyInput(() => ({ db: `postgres://me:${secrets[2]}@db/x` })) },
      plugins: [redactSecrets({ env, patterns: [/ACME-\d/] })],
    },
    { env: { RUNLORE_EMBEDDING_MODEL: 'compatible:embed' } },
  )
  const embedded: string[] = []
  world.model.embed = (texts) => (embedded.push(...texts), texts.map(() => [1, 0]))
  script(world, { toolCalls: [{ name: 'read' }] }, { text: 'Done' })
  const pem = `-----BEGIN PRIVATE KEY-----\n${secrets[3]}\n-----END PRIVATE KEY-----`
  const input = `I live in Oslo. My key is\n${secrets[0]} and ${secrets[1]}\n${pem}`
  await world.run({ input, userId: 'ada' })
  await world.drained()
  await waitFor(() => embedded.length)

  const { requests } = world.model
  expect(requests.map(({ schemaName }) => schemaName)).toContain('facts')
  const sent = JSON.stringify([
    requests.map(({ system, messages }) => [system, messages]),
    embedded,
  ])
  for (const secret of [...secrets, 'plain']) expect(sent).not.toContain(secret)
  expect(sent).toContain('I live in Oslo')
  expect(sent).toContain('postgres://me:[redacted]@db/x')
  expect(await stored(world, secrets[0]!)).toBeGreaterThan(0)
})
