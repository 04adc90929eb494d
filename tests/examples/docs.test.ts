import { existsSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { runlore, tempFolder } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { blocksOf, PAGES, read } from './pages.ts'
import { ROOT, runProgram } from './support.ts'
import { isPartOfConfig, isTypeScript } from './type-check.ts'

const IMPORTS = "import { defineTool } from 'runlore'\nimport { z } from 'zod'"

const blocks = PAGES.flatMap((page) =>
  blocksOf(page)
    .filter(isTypeScript)
    .map((block) => ({ ...block, name: `${page}:${block.line}` })),
)

function saved(code: string, name = 'block.mts') {
  const file = join(tempFolder(), name)
  writeFileSync(file, code)
  return file
}

test('the configs in the docs are valid', async () => {
  // A block that shows only some fields is put inside a config.
  const configs = blocks.flatMap(({ name, page, code }) => {
    // These are started as their pages tell, beside the files that they import.
    if (/^docs\/(tutorial|guides)/.test(page)) return []
    if (isPartOfConfig(code)) return { name, code: `${IMPORTS}\nexport default {${code}}` }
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

/** As GitHub makes them of a page's headings. */
function anchorsOf(page: string) {
  return Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

test('every link between the pages leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g))
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
      })
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})

test('the reference names every command', async () => {
  const { stdout } = await runlore(['--help'], { env: {} })
  const commands = Array.from(stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm), ([, name]) => name)
  expect(commands).toContain('probe')
  expect(commands.filter((name) => !read('docs/reference.md').includes(`\`${name}`))).toEqual([])
})
