import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { runlore, tempFolder } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { ROOT, runProgram } from './support.ts'

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8')

const blocks = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/^```ts\n(.*?)^```/gms), ([, code = ''], index) => ({
    name: `${page}, block ${index + 1}`,
    code,
  })),
)

function saved(code: string, name = 'block.mts') {
  const file = join(tempFolder(), name)
  writeFileSync(file, code)
  return file
}

test('the configs in the docs are valid', async () => {
  // A block that shows only some fields is put inside a config.
  const configs = blocks.flatMap(({ name, code }) => {
    if (/^(agents|memory|sandbox|prices|cors|schedules): /.test(code))
      return { name, code: `export default {${code}}` }
    return /^export default (defineConfig\(|\{)/m.test(code) ? { name, code } : []
  })
  expect(configs.length).toBeGreaterThan(8)

  const { env } = await createSetting()
  const imports = configs.map(({ code }) => JSON.stringify(pathToFileURL(saved(code)).href))
  const program = `
    import { createRunlore } from 'runlore'
    for (const file of [${imports.join(', ')}]) {
      const { default: config } = await import(file)
      // Plugins that the docs name by way of example are not here to load.
      const plugins = config.plugins?.filter((plugin) => typeof plugin !== 'string')
      const runlore = createRunlore({ ...config, plugins })
      console.log(await runlore.ready().then(() => 'valid', (error) => error.message))
      await runlore.close()
    }`
  const verdicts = (await runProgram(saved(program), env)).trim().split('\n')
  expect(configs.map(({ name }, index) => [name, verdicts[index]])).toEqual(
    configs.map(({ name }) => [name, 'valid']),
  )
})

test("the README's and the client's programs run", async () => {
  const world = await startWorld({ agents: { support: {} } })
  const programOf = (page: string) =>
    saved(
      blocks.find(({ name, code }) => name.startsWith(page) && code.includes('createClient'))!.code,
    )
  const env = { ...world.env, RUNLORE_URL: world.url }

  expect(await runProgram(programOf('README.md'), env)).toBe('Hi.\n')
  expect(await runProgram(programOf('docs/client.md'), env)).toMatch(
    /^succeeded .*Oslo[^]*400 unknown_agent\n$/,
  )
})

test("the guide's test passes on the README's config", async () => {
  const [config, guide] = ['README.md', 'docs/testing.md'].map(
    (page) => blocks.find(({ name }) => name.startsWith(page))!.code,
  )
  const folder = dirname(saved(config!, 'runlore.config.ts'))
  writeFileSync(join(folder, 'agent.test.ts'), guide!)
  expect(await runProgram(join(folder, 'agent.test.ts'), {})).toMatch(/pass 1\n.* fail 0\n/)
})

test('every link between the pages leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target = '']) =>
      join(dirname(page), target),
    ).filter((target) => !existsSync(join(ROOT, target))),
  )
  expect(broken).toEqual([])
})

test('the reference names every command', async () => {
  const { stdout } = await runlore(['--help'], { env: {} })
  const commands = Array.from(stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm), ([, name]) => name)
  expect(commands).toContain('probe')
  expect(commands.filter((name) => !read('docs/reference.md').includes(`\`${name}`))).toEqual([])
})
