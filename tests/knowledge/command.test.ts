import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { EMBEDDER } from '../memory/support.ts'
import { runlore, tempFolder } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { pdfOf } from './pdf.ts'
import { BILLING, HELP, verbsOf } from './support.ts'

test('documents add loads a folder, goes on past a bad file, and prunes what has gone', async () => {
  const { env } = await createSetting(EMBEDDER)
  const cwd = tempFolder()
  const files = {
    'faq/How to pay.MD': BILLING,
    'manual.pdf': pdfOf([[[72, 72, 'Descale the kettle monthly.']]]),
    'scan.pdf': pdfOf([[]]),
    'logo.png': 'not a document',
    '.git/notes.txt': 'hidden',
    'node_modules/a/README.md': 'not ours',
  }
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'docs', name)), { recursive: true })
    writeFileSync(join(cwd, 'docs', name), body)
  }
  const add = (...args: string[]) =>
    runlore(['documents', 'add', 'help', ...args, '--base-url', 'https://help.example/en'], {
      env,
      cwd,
    })
  expect(await add('docs')).toMatchObject({
    code: 1,
    stdout: '2 stored, 0 unchanged, 1 of other kinds skipped, 1 failed.\n',
    stderr: expect.stringMatching(/docs\/scan.pdf: .*scanned/),
  })

  const node = await startNode(env)
  await node.drained()
  expect(await node.get(HELP)).toMatchObject({ documents: 2, passages: 4, awaitingEmbedding: 0 })
  expect((await verbsOf(node).search('refund'))[0]).toMatchObject({
    documentId: 'faq/How to pay.MD',
    url: 'https://help.example/en/faq/How%20to%20pay.MD',
  })

  for (const name of ['scan.pdf', 'manual.pdf']) rmSync(join(cwd, 'docs', name))
  mkdirSync(join(cwd, 'empty'))
  expect(await add('empty', '--prune')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no .txt'),
  })
  const { code, stdout } = await add('./docs/', '--prune', '--json')
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { stored: 0, unchanged: 1, pruned: 1 }])
  expect((await node.get(`${HELP}/documents`)).data).toMatchObject([{ id: 'faq/How to pay.MD' }])
})
