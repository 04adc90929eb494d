import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createClient } from '../support/client.ts'
import { runlore, spawnRunlore, tempFolder } from '../support/process.ts'
import { createSetting } from '../support/world.ts'

/** A folder whose files are saved as many editors do it: under another name, then renamed. */
function createProject(files: Record<string, string>) {
  const cwd = tempFolder()
  function save(name: string, text: string) {
    const file = join(cwd, name)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(`${file}~`, text)
    renameSync(`${file}~`, file)
  }
  for (const [name, text] of Object.entries(files)) save(name, text)
  return { cwd, save }
}

async function watch(cwd: string, env: Record<string, string>) {
  const server = spawnRunlore(['start', '--watch'], { cwd, env })
  const [url] = await server.printed(/http:\/\/[\d.]+:\d+/)
  const client = createClient(url)
  const say = async () => (await client.run({ agent: 'say', input: null })).output
  return {
    ...server,
    client,
    say,
    says: (word: string) => expect.poll(say, { timeout: 30_000 }).toBe(word),
    reported: (fault: RegExp) =>
      waitFor(() => fault.test(server.output.stderr), { what: `a report like ${fault}` }),
  }
}

const NATIVE = `
  import { existsSync } from 'node:fs'
  import { setTimeout as sleep } from 'node:timers/promises'
  import { defineConfig } from 'runlore'
  import { word } from './word.ts'

  async function hold() {
    console.log('holding')
    while (!existsSync('go')) await sleep(20)
    return word
  }
  export default defineConfig({
    workflows: {
      say: { run: () => word },
      slow: { run: async (_, run) => [await run.step('hold', hold, { idempotent: false }), await run.step('then', () => word)] },
    },
    /* more */
  })`

test('a save is served, a broken one is not, and work under way goes on', async () => {
  const { cwd, save } = createProject({
    'runlore.config.ts': NATIVE,
    'word.ts': `export const word: string = 'one'`,
  })
  const { env } = await createSetting({ RUNLORE_DRAIN_SECONDS: '60' })
  // The embedded database, which a reload must leave running. Making it is slow, and no part of this.
  const embedded = { ...env, DATABASE_URL: '', RUNLORE_DATA_DIR: '.runlore' }
  await runlore(['migrate'], { cwd, env: embedded })
  const server = await watch(cwd, embedded)
  const slow = server.client.run({ agent: 'slow', input: null })
  await server.printed(/holding/)

  save('word.ts', `export const word: string = 'two'`)
  await server.says('two')
  save('go', '')
  expect(await slow).toMatchObject({ status: 'succeeded', output: ['one', 'two'] })

  save('word.ts', 'export const word = (')
  await server.reported(/could not be loaded.*word\.ts:1.*\nThe last good config still serves/)
  expect(await server.say()).toBe('two')

  save('runlore.config.ts', NATIVE.replace('/* more */', `dataDir: 'elsewhere'`))
  save('word.ts', `export const word = 'three'`)
  await server.reported(/another database/)
  const schedule = `schedules: { bad: { cron: 'never', run: { agent: 'say', input: 1 } } }`
  save('runlore.config.ts', NATIVE.replace('/* more */', schedule))
  await server.reported(/schedules\.bad\.cron/)
  expect(await server.say()).toBe('two')

  save('runlore.config.ts', NATIVE)
  await server.says('three')
  server.child.kill('SIGTERM')
  expect((await server.exited).code).toBe(0)
}, 120_000)

const CODE_BASE = {
  'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } } // a comment',
  'runlore.config.ts': `
    import { defineConfig, RunloreConfig } from 'runlore'
    import { z } from 'zod'
    import { Speaker } from './src'
    const config: RunloreConfig = defineConfig({
      plugins: ['./plugin.ts'],
      workflows: { say: { outputSchema: z.string(), run: () => new Speaker(' ').say() } },
    })
    export default await Promise.resolve(config)`,
  'plugin.ts': `
    import { extra } from '@/index'
    extra.push('plugin')
    export default { name: 'extra', version: '1.0.0' }`,
  'src/index.ts': `
    import { Word, Words } from '@/word'
    import { plain } from './plain.mjs'
    import json from './data.json'
    import { last } from './last.js'
    export const extra: Words = []
    export class Speaker {
      constructor(private gap: string) {}
      say() { return [Word.First, plain, json.word, last, ...extra].join(this.gap) }
    }`,
  'src/word.ts': `export enum Word { First = 'enum' }\nexport type Words = string[]`,
  'src/plain.mjs': `export const plain = 'mjs'`,
  'src/data.json': '{"word": "json"}',
  'src/last.ts': `export const last = 'ts'`,
}

test('an ordinary TypeScript code base is loaded, and each kind of file in it is watched', async () => {
  const { cwd, save } = createProject(CODE_BASE)
  const server = await watch(cwd, (await createSetting()).env)
  expect(await server.say()).toBe('enum mjs json ts plugin')

  save('src/word.ts', CODE_BASE['src/word.ts'].replace(`'enum'`, `'ENUM'`))
  await server.says('ENUM mjs json ts plugin')
  save('src/plain.mjs', `export const plain = 'MJS'`)
  await server.says('ENUM MJS json ts plugin')
  save('src/data.json', '{"word": "JSON"}')
  await server.says('ENUM MJS JSON ts plugin')

  save('src/last.ts', `export { last } from './new/last'`)
  await server.reported(/Cannot find module '.\/new\/last'/)
  save('src/new/last.ts', `export const last = 'TS'`)
  await server.says('ENUM MJS JSON TS plugin')
}, 120_000)

test('a config that throws is run once, and the line is named', async () => {
  const { cwd } = createProject({
    'runlore.config.ts': `console.log('effect')\nthrow new Error('No key.')`,
  })
  expect(await runlore(['migrate'], { cwd, env: {} })).toEqual({
    code: 1,
    stdout: 'effect\n',
    stderr: 'runlore.config.ts could not be loaded: No key. (runlore.config.ts:2)\n',
  })
})

test('start and doctor name what a misspelt name is nearest to, and it still starts', async () => {
  const { cwd } = createProject({
    'runlore.config.ts': `
      enum Tool { Refund = 'refnud' }
      export default {
        agents: { support: { tools: [Tool.Refund] } },
        tools: { refund: { inputSchema: { type: 'object' }, execute() {} } },
      }`,
  })
  const { env } = await createSetting({ LOG_LEVEL: 'warn' })
  const server = spawnRunlore(['start'], { cwd, env })
  await server.printed(/is running/)
  const advice = /refnud[^]*Did you mean \\?"refund\\?"/
  expect(server.output.stderr).toMatch(advice)
  expect(await runlore(['doctor'], { cwd, env })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(advice),
  })
})

/** Loads a config that needs jiti. `--help` loads it, and needs no database. */
function load(files: Record<string, string>, config: string) {
  const { cwd } = createProject({ ...files, 'runlore.config.ts': `${config}\nexport default {}` })
  return runlore(['--help'], { cwd, env: {} })
}

test('using a name that is not exported stops the load, and the line is named', async () => {
  const files = {
    'src/words.ts': `export const greeting = 'Hi'`,
    'src/agent.ts': `\nimport { greting } from './words'\nexport const say = () => greting`,
  }
  expect((await load(files, `import './src/agent'`)).stderr).toContain(
    '"./words" does not export "greting". Did you mean "greeting"? (src/agent.ts:2)',
  )
  expect((await load(files, `import words from './src/words'; words.trim`)).stderr).toContain(
    '"./src/words" does not export "default". (runlore.config.ts:1)',
  )
})

test('types that are imported like values, and exports that are undefined, are no error', async () => {
  const files = {
    'kinds.ts': `export interface Kind {}\nexport const none = undefined`,
    'old.cjs': `module.exports = Object.assign(() => 'called', { part: 'part' })`,
    'all.ts': `
      import { Kind } from './kinds'
      const mark = () => {}
      export class Marked implements Kind { @mark take(kind: Kind) {} }
      export { Kind }
      export { Kind as Other, none } from './kinds'`,
  }
  const config = `
    import { Kind, none } from './all'
    import old, { part } from './old.cjs'
    import path, { sep } from 'node:path'
    console.log(none as Kind, old(), part, path.sep === sep)`
  expect(await load(files, config)).toMatchObject({
    stdout: expect.stringMatching(/^undefined called part true\n/),
    stderr: '',
  })
})

test('an imported variable follows the exported one, also in a cycle', async () => {
  const files = {
    'index.ts': `export * from './first'\nexport * from './count'\nexport default 'late'`,
    'first.ts': `import late, { count } from './index'\nexport const read = () => [late, count]`,
    'count.ts': `export let count = 0\nexport const add = () => count++`,
  }
  const config = `
    import { add, count, read } from './index'
    console.log(count, ...read(), (add(), count), ...read())`
  expect((await load(files, config)).stdout).toMatch(/^0 late 0 1 late 1\n/)
})
