import { expect, test } from 'vitest'
import { blocksOf, PAGES } from './pages.ts'
import { isTypeScript, typeErrors } from './type-check.ts'

// It is compiled together with the docs, to show that each kind of block can fail.
const FAULTY_PAGE = [
  "import { defineConfig } from 'runlore'\ndefineConfig({ agents: { a: { maxSteps: 'many' } } })",
  "import 'runlore'\nawait runlore.runs.list()",
  "await runlore.runs.create({ agent: 'a', input: 'Hi', user: 'ada' })",
  'agents: { a: { maxStep: 5 } }',
  '// sum.ts\nexport const sum = 1',
  "import { sum } from './sum.ts'\nsum.trim()",
]
  .map((code) => `\`\`\`ts\n${code}\n\`\`\`\n`)
  .join('')

/** The guides go on in the tutorial's folder, and the other pages refer to the README's config. */
const filesFor = (page: string) =>
  blocksOf(page.startsWith('docs/guides/') ? 'docs/tutorial.md' : 'README.md')

test('every TypeScript block of the README and the docs compiles', { timeout: 180_000 }, () => {
  const blocks = PAGES.flatMap((page) => blocksOf(page)).filter(isTypeScript)
  expect(blocks.length).toBeGreaterThan(40)

  const errors = typeErrors([...blocks, ...blocksOf('faulty.md', FAULTY_PAGE)], filesFor)
  expect(errors.filter((error) => !error.startsWith('faulty.md'))).toEqual([])
  expect(errors.map((error) => error.split(': ')[0]).sort()).toEqual(
    [3, 7, 10, 13, 21].map((line) => `faulty.md:${line}`).sort(),
  )
})
