import { readdirSync } from 'node:fs'
import { createTestDatabase, hasRealPostgres } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, follow } from './follow-page.ts'
import { blocksOf, PAGES } from './pages.ts'

const PATIENT = { timeout: 300_000 }
const PRODUCTION = 'docs/guides/production.md'
const guides = PAGES.filter((page) => page.startsWith('docs/guides/') && page !== PRODUCTION)
const tutorial = blocksOf('docs/tutorial.md')
const afterTutorial = (page: string) => [...tutorial.filter(({ file }) => file), ...blocksOf(page)]

test('the tutorial does what it says', PATIENT, async () => {
  expect(tutorial.map(({ code }) => code)).toContainEqual(expect.stringMatching(/^kill -9 /))
  await follow(tutorial, await createProject())
})

test.for(guides)('%s does what it says', PATIENT, async (page) => {
  await follow(afterTutorial(page), await createProject())
})

test.runIf(hasRealPostgres)(`${PRODUCTION} does what it says`, PATIENT, async () => {
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  const project = await createProject(database.env)
  await follow(afterTutorial(PRODUCTION), project)
  expect(readdirSync(project.cwd), 'no embedded database').not.toContain('.runlore')
})
