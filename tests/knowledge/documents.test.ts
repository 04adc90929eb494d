import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createClient } from '../../packages/client/src/index.ts'
import { reembed } from '../../packages/memory/src/index.ts'
import { upload } from '../files/support.ts'
import { EMBEDDER, expectCleanRebuild, tablesWith, upkeepOf } from '../memory/support.ts'
import { ADMIN_KEY } from '../support/client.ts'
import { exported, imported } from '../transfer/files.ts'
import { pdfOf } from './pdf.ts'
import { BILLING, HELP, paragraphs, pathOf, startKnowledge } from './support.ts'

test('a document is searchable once its PUT returns, through the client and with no worker', async () => {
  const world = await startKnowledge({}, { worker: false })
  const { spaces, documents } = createClient({ url: world.url, apiKey: ADMIN_KEY })
  const [space, id] = ['帮助/ä b', 'faq/billing.md']
  const fields = { url: 'https://help.example/billing', metadata: { lang: 'en' } }
  const stored = await documents.put(space, id, { text: BILLING, ...fields })
  expect(stored).toMatchObject({
    id,
    title: 'Billing',
    mediaType: 'text/markdown',
    passages: 3,
    ...fields,
  })
  expect(await documents.get(space, id)).toEqual({ ...stored, text: BILLING })
  expect(await spaces.search(space, { query: 'How long do refunds take?' })).toEqual({
    data: [
      {
        kind: 'passage',
        id: expect.any(String),
        space,
        documentId: id,
        title: 'Billing',
        url: fields.url,
        heading: 'Billing > Refunds',
        page: null,
        content: 'A refund reaches your card within five working days.',
        score: 1,
      },
    ],
    degraded: ['embedding_not_configured'],
  })

  await documents.put(space, 'about', { text: '我们的办公室在上海。' })
  await documents.put('other', 'a', { title: 'Only a title', text: '' })
  expect((await spaces.search(space, { query: '办公室在哪里' })).data).toMatchObject([
    { documentId: 'about' },
  ])
  expect(await Array.fromAsync(documents.list(space, { limit: 1 }))).toMatchObject([
    { id: 'about' },
    stored,
  ])
  expect((await documents.list(space, { prefix: 'faq/' })).data).toEqual([stored])
  expect(await Array.fromAsync(spaces.list({ limit: 1 }))).toMatchObject([
    { name: 'other', documents: 1, passages: 1 },
    { name: space, documents: 2, passages: 4, awaitingIndexing: 0, awaitingEmbedding: 0 },
  ])
  const elsewhere = createClient({ url: world.url, apiKey: ADMIN_KEY, app: 'second' })
  await expect(elsewhere.spaces.search(space, { query: 'refund' })).rejects.toThrow('no such space')
})

test('the same content costs nothing, and an edit embeds only the passages near it', async () => {
  const world = await startKnowledge({}, { env: EMBEDDER })
  const clauses = paragraphs(300)
  const put = async (list: string[], more: object = {}) => {
    world.embedded.length = 0
    const { passages } = await world.put('terms', { text: list.join('\n\n'), ...more })
    await world.drained()
    expect(await world.get(HELP)).toMatchObject({ passages, awaitingEmbedding: 0 })
    return passages
  }
  expect(await put(clauses, { metadata: { a: 1, b: 2 } })).toBe(world.embedded.length)

  const events = async () => (await world.sql`select from runlore.events`).length
  const before = await events()
  await put(clauses, { metadata: { b: 2, a: 1 } })
  expect([await events(), world.embedded]).toEqual([before, []])
  await put(clauses, { title: 'Terms', url: '/terms' })
  expect(world.embedded).toEqual([])

  for (const place of [0, 7, 150, 299]) {
    clauses.splice(place, 0, `A zebra crossing n${place} is new.`)
    await put(clauses)
    expect(world.embedded.join()).toContain(`n${place}`)
    expect(world.embedded.length).toBeLessThanOrEqual(4)
  }
  const [{ vectors, items }] = (await world.sql`
    select (select count(*) from runlore.vectors) as vectors, count(*) as items from runlore.memory_items`) as never
  expect(vectors).toBe(items)
  await expectCleanRebuild(world)
})

test('while a document is replaced, every search has one whole version', async () => {
  const world = await startKnowledge()
  const version = (tag: string) =>
    world.put(
      'terms.md',
      paragraphs(60, tag)
        .map((text, n) => `# Part ${n}\n\n${text}`)
        .join('\n\n'),
    )
  await version('v0')
  let isWriting = true
  const seen = new Set<string>()
  async function search() {
    while (isWriting) {
      const tags = (await world.found('clause', { limit: 200 })).map(
        (text) => /is (\w+)/.exec(text)![1]!,
      )
      expect([tags.length, new Set(tags).size]).toEqual([60, 1])
      seen.add(tags[0]!)
    }
  }
  async function write() {
    for (let n = 1; n <= 8; n++) {
      await version(`v${n}`)
      await waitFor(() => seen.has(`v${n}`))
    }
    isWriting = false
  }
  await Promise.all([search(), search(), write()])
  await Promise.all(['a', 'b', 'c'].map(version))
  await world.drained()
  expect(await world.get(HELP)).toMatchObject({ documents: 1, passages: 60 })
  expect(await tablesWith(world, 'is v8')).toEqual([])
})

test('metadata picks among documents, however far down they would rank', async () => {
  const world = await startKnowledge({}, { env: EMBEDDER })
  await world.put('old', {
    text: `Refund. ${paragraphs(1)[0]}`,
    metadata: { tags: ['eu', 'b2b'], year: 2020 },
  })
  const many = Array.from({ length: 400 }, (_, n) => `# R${n}\n\nRefund refund.`).join('\n\n')
  await world.put('new.md', { text: many, metadata: { tags: ['eu'], year: 2026, deep: { a: 1 } } })
  await world.drained()
  const ids = async (metadata: object) =>
    new Set((await world.search('refund', { metadata })).map(({ documentId }) => documentId))
  expect(await ids({})).toEqual(new Set(['new.md']))
  expect(await ids({ tags: 'b2b' })).toEqual(new Set(['old']))
  expect(await ids({ tags: 'eu', year: '2020' })).toEqual(new Set(['old']))
  expect(await ids({ tags: 'b2b', year: 2026 })).toEqual(new Set())
  expect(await world.found('2020 tags b2b', { metadata: { year: 1 } })).toEqual([])
  // So many terms that each is read only in part, and the documents with the label are more than that.
  const long = `refund ${Array.from({ length: 100 }, (_, n) => `w${n}`).join(' ')}`
  await world.put('more.md', { text: many, metadata: { year: 2026 } })
  await world.put('latest.md', { text: many + many.replaceAll('# R', '\n# S') })
  const hits = await world.search(long, { metadata: { year: 2026 }, limit: 300 })
  expect([hits.length, hits.some(({ documentId }) => documentId === 'latest.md')]).toEqual([
    300,
    false,
  ])
})

test('a title, a heading or a text of nothing but stop words is found by those words', async () => {
  const world = await startKnowledge()
  await world.put('quote', 'To be, or not to be')
  await world.put('faq.md', '# FAQ\n\n## Who are we?\n\nA bakery.\n\n## Prices\n\nWe are cheap.')
  await world.put('it', { title: 'IT', text: 'Restart the laptop.' })
  expect(await world.found('to be or not to be')).toEqual(['To be, or not to be'])
  expect(await world.found('who are we')).toEqual(['A bakery.'])
  expect(await world.found('it')).toEqual(['Restart the laptop.'])
  expect([await world.found('the'), await world.found('???')]).toEqual([[], []])
})

test('a question at the end of a long query finds what it would alone', async () => {
  const world = await startKnowledge()
  await world.put('billing.md', BILLING)
  await world.put('terms', paragraphs(30).join('\n\n'))
  expect(await world.found(`${paragraphs(10).join(' ')} Any refund?`, { limit: 2 })).toEqual([
    expect.stringContaining('A refund'),
    expect.stringContaining('Clause'),
  ])
})

test('a long value in the metadata is not repeated for each passage', async () => {
  const world = await startKnowledge()
  const metadata = { summary: 'long '.repeat(600_000) }
  await world.put('a.md', { text: '# A\n\nRefund.\n\n'.repeat(200), metadata })
  expect(await world.found('refund', { metadata, limit: 1 })).toEqual(['Refund.'])
})

test('a document that cannot be read is refused by its cause, and the last version stays', async () => {
  const world = await startKnowledge()
  await world.put('a', 'The good version.')
  const file = async (body: string | Buffer, type: string) => ({
    fileId: (await upload(world, body, {}, type)).id,
  })
  const whole = pdfOf([[[72, 72, 'Some words on a page.']]])
  const cases: [object, RegExp][] = [
    [await file(pdfOf([[], []]), 'application/pdf'), /scanned.*OCR/],
    [
      await file(
        pdfOf([[[300, 770, '1']], [[300, 770, '2']], [[300, 770, '3']]]),
        'application/pdf',
      ),
      /scanned/,
    ],
    [await file(whole.subarray(0, 150), 'application/pdf'), /broken PDF/],
    [await file('<html>Sign in</html>', 'application/pdf'), /no PDF at all/],
    [
      await file(Buffer.from('caf\xe9 au lait', 'latin1'), 'text/plain'),
      /not valid UTF-8.*charset/,
    ],
    [await file('PK\0\0', 'text/plain'), /not text/],
    [await file('x', 'image/png'), /mediaType: is "image\/png"/],
    [{ text: 'x', mediaType: 'application/pdf' }, /fileId/],
    [
      { text: '<script>start()</script><div id="app"></div>', mediaType: 'text/html' },
      /has no text/,
    ],
    [{ text: '<div>'.repeat(50_000), mediaType: 'text/html' }, /nested too deeply/],
    [{ text: 'x'.repeat(10_000_001) }, /limit of 10000000 characters/],
    [{ fileId: crypto.randomUUID() }, /no such file/],
    [{}, /text: is required/],
    [{ text: 'x', url: ' JavaScript:alert(1)' }, /url: cannot/],
  ]
  for (const [body, cause] of cases) {
    expect(await world.call('PUT', pathOf('help', 'a'), { body })).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(cause) },
    })
  }
  expect(await world.found('version')).toEqual(['The good version.'])
  await world.call('PUT', pathOf('never', 'a'), { body: cases[0]![0] })
  expect((await world.get('/v1/spaces')).data).toHaveLength(1)
})

test('erasing a document or a space hides it at once, and then leaves none of its words', async () => {
  const world = await startKnowledge({}, { env: EMBEDDER, worker: false })
  const space = 'tenant-qz0'
  const marked = (n: number) => ({
    text: `# qz${n}h\n\nShared qz${n}t`,
    mediaType: 'text/markdown',
    title: `qz${n}i`,
    url: `/qz${n}u`,
    metadata: { k: `qz${n}m` },
  })
  for (const n of [1, 2]) await world.put(`qz${n}d`, marked(n), space)
  const counts = { documents: 1, passages: 1 }
  expect(await world.ok('DELETE', `${pathOf(space, 'qz1d')}?dryRun=true`)).toMatchObject({ counts })
  expect(await world.ok('DELETE', pathOf(space, 'qz1d'))).toMatchObject({
    kind: 'document',
    counts,
  })
  expect(await world.found('shared', {}, space)).toEqual(['Shared qz2t'])
  expect((await world.call('GET', pathOf(space, 'qz1d'))).status).toBe(404)
  expect((await world.call('DELETE', pathOf(space, 'qz1d'))).status).toBe(404)
  expect(await world.get(`/v1/spaces/${space}`)).toMatchObject(counts)

  await world.runlore.startWorker()
  await world.drained()
  expect([await tablesWith(world, 'qz1'), await tablesWith(world, 'qz2t')]).toEqual([
    [],
    ['runlore.contents'],
  ])
  const receipt = await world.ok('DELETE', `/v1/spaces/${space}`)
  expect((await world.get('/v1/spaces')).data).toEqual([])
  await world.drained()
  expect(await world.get(`/v1/erasures/${receipt.id}`)).toMatchObject({
    kind: 'space',
    status: 'done',
    counts,
  })
  expect(await tablesWith(world, 'qz')).toEqual([])
  expect(
    await world.sql`select from runlore.postings union all select from runlore.vectors`,
  ).toHaveLength(0)
  await expectCleanRebuild(world)

  await world.put('fresh', 'Shared anew.', space)
  expect(await world.found('shared', {}, space)).toEqual(['Shared anew.'])
})

test("a document goes with its file, and so with the file's user", async () => {
  const world = await startKnowledge()
  const apps = await upload(
    world,
    '# Rates\n\nShared qzapp',
    { name: 'rates.md' },
    'application/octet-stream',
  )
  const anns = await upload(world, pdfOf([[[72, 72, 'Shared qzann']]]), { userId: 'ann' })
  expect(await world.put('a', { fileId: apps.id })).toMatchObject({
    title: 'Rates',
    fileId: apps.id,
  })
  await world.put('b', { fileId: anns.id })
  await world.put('c', 'Shared by all.')

  expect((await world.ok('DELETE', `/v1/files/${apps.id}`)).counts.documents).toBe(1)
  expect((await world.ok('DELETE', '/v1/users/ann')).counts.documents).toBe(1)
  expect(await world.found('shared')).toEqual(['Shared by all.'])
  await world.drained()
  expect(await tablesWith(world, 'qza')).toEqual([])
  await expectCleanRebuild(world)
})

test('passages survive a change of embedder', async () => {
  const world = await startKnowledge({}, { env: EMBEDDER })
  await world.put('billing.md', BILLING)
  await world.drained()
  const model = 'compatible:large'
  const memory = { ...world.runtime.services.memory, embeddingModel: model }
  expect(await reembed(memory, { model, dropOthers: true })).toMatchObject({ embedded: 3 })
  const stored = await world.sql`
    select model from runlore.vector_spaces join runlore.vectors on space_id = id`
  expect(stored.map((row) => row['model'])).toEqual([model, model, model])
  expect((await world.found('invoices'))[0]).toContain('Invoices are sent')
})

test('a space moves by export, later versions follow, and no import undoes its erasure', async () => {
  const [source, target] = [await startKnowledge(), await startKnowledge({}, { env: EMBEDDER })]
  await source.put('a', { text: 'Refunds take a week.', metadata: { lang: 'en' } })
  const first = await exported(source)
  await imported(target, first)
  expect(await target.get(HELP)).toMatchObject({
    passages: 1,
    awaitingIndexing: 1,
    awaitingEmbedding: 1,
  })
  await target.advanceClock(60)
  await upkeepOf(target)
  await target.drained()
  expect(await target.get(HELP)).toMatchObject({
    passages: 1,
    awaitingIndexing: 0,
    awaitingEmbedding: 0,
  })
  expect(await target.found('refunds', { metadata: { lang: 'en' } })).toEqual([
    'Refunds take a week.',
  ])

  await source.put('a', 'Refunds take a day.')
  await source.drained()
  await imported(target, await exported(source))
  expect(await target.found('refunds')).toEqual(['Refunds take a day.'])
  await expectCleanRebuild(target)

  await Promise.all([source.put('a', 'Refunds there.'), target.put('a', 'Refunds here.')])
  await expect(imported(target, await exported(source))).rejects.toThrow('both here and where')

  await target.ok('DELETE', HELP)
  await target.drained()
  await imported(target, first)
  expect([(await target.get('/v1/spaces')).data, await tablesWith(target, 'refunds')]).toEqual([
    [],
    [],
  ])

  const other = await startKnowledge()
  await other.put('b', 'Its own.')
  await expect(imported(other, first)).rejects.toThrow('another space with this name')
})
