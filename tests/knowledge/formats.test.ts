import { expect, test } from 'vitest'
import { readDocument } from '../../packages/documents/src/index.ts'
import { type Drawn, pdfOf } from './pdf.ts'
import { BILLING } from './support.ts'

const read = (mediaType: string, body: string | Uint8Array) =>
  readDocument({ mediaType, body }, new AbortController().signal)
const outline = async (...source: Parameters<typeof read>) =>
  (await read(...source)).passages.map(({ page, heading, text }) =>
    [page, heading, text].filter(Boolean).join(': '),
  )

const FAQ = `${BILLING}\n## Café\n\n- one “item”\n- two\n\n| plan | price |\n|---|---|\n| Pro | 9 |\n\n\`\`\`sh\n# no heading\n  pay <now>\n\`\`\`\n`

test('Markdown is cut at its headings, and keeps its lists, rows and code', async () => {
  expect(await outline('text/markdown', FAQ)).toEqual([
    'Billing: We bill on the first of the month.',
    'Billing > Refunds: A refund reaches your card within five working days.',
    'Billing > Invoices: Invoices are sent by email, as PDF.',
    'Billing > Café: - one “item”\n- two\n\nplan | price\n\nPro | 9\n\n# no heading\n  pay <now>',
  ])
  expect(
    await read('text/markdown', '---\ntitle: Costs\ndraft: true\n---\n# A\n## B\n## C\ntext'),
  ).toEqual({
    title: 'Costs',
    passages: [
      { heading: 'A > B', text: 'B' },
      { heading: 'A > C', text: 'text' },
    ],
  })
})

test.for<[string, string, Uint8Array]>([
  ['CRLF', '', Buffer.from(FAQ.replaceAll('\n', '\r\n'))],
  ['CR', '', Buffer.from(FAQ.replaceAll('\n', '\r'))],
  ['a BOM', '', Buffer.from(`\uFEFF${FAQ}`)],
  ['UTF-16', '', Buffer.from(`\uFEFF${FAQ}`, 'utf16le')],
  ['decomposed accents', '', Buffer.from(FAQ.normalize('NFD'))],
  ['odd spaces', '', Buffer.from(FAQ.replaceAll('# ', '#\u00A0').replaceAll('\n', '  \n'))],
  ['empty lines', '', Buffer.from(`\n\n${FAQ.replaceAll('\n\n', '\n \n\n')}\n\n`)],
  [
    'a charset',
    '; charset=windows-1252',
    Buffer.from(FAQ.replace('“', '\x93').replace('”', '\x94'), 'latin1'),
  ],
])('a file with %s reads as its clean form', async ([, charset, bytes]) => {
  for (const type of ['text/markdown', 'text/plain']) {
    expect(await read(type + charset, bytes)).toEqual(await read(type, FAQ))
  }
})

const ARTICLE = `<h1>Returns <a href="#returns">¶</a></h1><p>Send it <b>back</b>
  within 30&nbsp;days, see <a href="/terms">the terms</a>.</p>
  <h2>Contents</h2><ul><li><a href="#returns">Returns</a><li><a href="#how">How</a></ul>
  <h2 id="how"><a href="#how">How</a></h2><details><summary>By post?</summary><p hidden>Yes &amp; free.</p></details>`
const LINKS =
  '<ul><li><a href="/a">Shoes</a><li><a href="/b">Hats</a><li><a href="/c">Bags</a></ul>'

test.for([
  ['main', `<div>Sale! ${LINKS}</div><main><nav>Home</nav>${ARTICLE}</main><p>Imprint</p>`],
  [
    'its tags',
    `<header>Shop</header><nav>${LINKS}</nav>${ARTICLE}<aside>Ads</aside><footer>Imprint</footer>`,
  ],
  [
    'its names',
    `<div class="top navbar">Shop</div><div class="has-sidebar">${ARTICLE}</div><div id="footer">Imprint</div>`,
  ],
  ['nothing', `<table><tr><td>${LINKS}</td><td>${ARTICLE}</td></tr></table>`],
])('a page whose content is marked by %s loses its navigation', async ([, body]) => {
  const page = `<title>Returns | Shop</title><style>p {}</style><body>${body}<script>track()</script>`
  expect((await read('text/html', page)).title).toBe('Returns | Shop')
  expect(await outline('text/html', page)).toEqual([
    'Returns: Send it back within 30 days, see the terms.',
    'Returns > How: By post?\n\nYes & free.',
  ])
})

test.for<[string, string, string, string[]]>([
  [
    'tags that Markdown never closes',
    'text/markdown',
    'Set <title> to <name>, as a List<Object>.<br>Done\n\n<script>\n\n## Next\n\n<b>Kept</b><style>p {}</style>',
    ['Set <title> to <name>, as a List<Object>.\nDone\n\n<script>', 'Next: Kept'],
  ],
  [
    'tags that close themselves',
    'application/xhtml+xml',
    '<html><head><title/><script src="a.js"/></head><body><p>Kept</p></body></html>',
    ['Kept'],
  ],
  [
    'questions that unfold',
    'text/html',
    '<a href="#top">Skip to content</a><h1>FAQ</h1><div><a href="#a">Can I pay later?</a></div><p id="a">Yes.</p>',
    ['FAQ: Can I pay later?\n\nYes.'],
  ],
  [
    'content that is named like a frame',
    'text/html',
    '<section><header><h2 id="menu">Menu</h2></header><table><tr class="header"><th>Dish<th>Price<tr><td>Soup<td>5</table></section>',
    ['Menu: Dish | Price\n\nSoup | 5'],
  ],
  ['a link of many spaces', 'text/html', `<a href="/">${'&#32;'.repeat(1e6)}Kept</a>`, ['Kept']],
  ['soft hyphens', 'text/html', '<p>Rück&shy;erstattung</p>', ['Rückerstattung']],
])('no words are lost to %s', async ([, type, body, passages]) => {
  expect(await outline(type, body)).toEqual(passages)
})

test('a long path of headings keeps its last', async () => {
  const headings = [1, 2, 3, 4, 5, 6].map((n) => `${'#'.repeat(n)} ${`${n}`.repeat(200)}`)
  const { passages } = await read('text/markdown', `${headings.join('\n')}\ntext`)
  expect(passages).toEqual([{ heading: `${'5'.repeat(200)} > ${'6'.repeat(200)}`, text: 'text' }])
})

test('a page says its own charset', async () => {
  const page = Buffer.from('<meta charset="iso-8859-1"><p>Caf\xe9</p>', 'latin1')
  expect(await outline('text/html', page)).toEqual(['Café'])
})

const LEFT = [
  'The kettle must be descaled once',
  'a month with white vinegar, and care-',
  'fully rinsed before it is used again.',
]
const RIGHT = [
  'The warranty lasts for two whole',
  'years from the day of the purchase,',
  'and covers the element and the lid.',
]
const column = (lines: string[], x: number, top: number) =>
  lines.map((text, n): Drawn => [x, top + 12 * n, text])

test.for([
  ['one after the other', (drawn: Drawn[]) => drawn],
  ['line by line across the page', (drawn: Drawn[]) => drawn.toSorted((a, b) => a[1] - b[1])],
] as const)('columns that are drawn %s are read in turn', async ([, order]) => {
  const page = order([
    [200, 60, 'Kettle manual and its warranty', 20],
    ...column(LEFT, 72, 100),
    ...column(['Never put the base under water,', 'nor into a dishwasher of any kind.'], 72, 150),
    ...column(RIGHT, 320, 100),
    ...column(
      ['Keep the receipt in a safe place,', 'as a claim cannot be made without.'],
      320,
      150,
    ),
  ])
  expect((await read('application/pdf', pdfOf([page]))).passages).toEqual([
    {
      heading: 'Kettle manual and its warranty',
      page: 1,
      text: [
        'The kettle must be descaled once a month with white vinegar, and carefully rinsed before it is used again.',
        'Never put the base under water, nor into a dishwasher of any kind.',
        RIGHT.join(' '),
        'Keep the receipt in a safe place, as a claim cannot be made without.',
      ].join('\n\n'),
    },
  ])
})

test('passages of a PDF carry their page and heading, keep rows together, and have no page numbers', async () => {
  const framed = (n: number, ...drawn: Drawn[]): Drawn[] => [
    [72, 30, 'Acme manual'],
    ...drawn,
    [300, 770, `Page ${n} of 3`],
  ]
  const pages = [
    framed(1, [72, 80, 'Care', 16], ...column(LEFT.slice(0, 1), 72, 110)),
    framed(2, ...column(RIGHT.slice(0, 1), 72, 80)),
    framed(
      3,
      [72, 80, 'Prices', 16],
      [72, 110, 'Lid'],
      [200, 110, '9'],
      [72, 140, 'Base'],
      [200, 140, '20'],
    ),
  ]
  expect(await outline('application/pdf', pdfOf(pages))).toEqual([
    `1: Care: ${LEFT[0]}`,
    `2: Care: ${RIGHT[0]}`,
    '3: Prices: Lid 9\n\nBase 20',
  ])
})

test.for([
  ['sentences', Array.from({ length: 3000 }, (_, n) => `Sentence number ${n} ends.`).join(' ')],
  ['equal lines', 'the same again\n'.repeat(20_000)],
  ['Chinese', '没有空格的很长的句子。'.repeat(3000)],
  ['one word', '😀'.repeat(30_000)],
])('a long paragraph of %s is cut, and nothing is lost', async ([, text]) => {
  const texts = (await read('text/plain', text!)).passages.map((passage) => passage.text)
  expect(texts.filter((each) => Buffer.byteLength(each) > 1200 || !each.isWellFormed())).toEqual([])
  expect(texts.join('').replace(/\s/g, '')).toBe(text!.replace(/\s/g, ''))
  expect(texts.length).toBeLessThan(Buffer.byteLength(text!) / 300)
})
