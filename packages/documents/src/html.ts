import { DomUtils, ElementType, parseDocument } from 'htmlparser2'
import { type Block, checkLength, type Outline } from './reading.ts'

type Node = ReturnType<typeof parseDocument>['children'][number]
type Element = Extract<Node, { attribs: object }>

const words = (list: string): Set<string> => new Set(list.split(/\s+/))

const NOT_TEXT = words('title script style template noscript svg iframe object select textarea nav')
const NAVIGATION_ROLES = words('navigation banner contentinfo search menu menubar toolbar')
/** These frame the page, but within an article they are part of it, as is a section's header. */
const FRAME = words('header footer aside')
/** What pages that lack the tags above call their frames. */
const FRAME_NAME =
  /(^|\s)((site|page|main|top)[-_]?)?(nav|navbar|navigation|menu|sidebar|breadcrumbs?|header|banner|footer|toc|cookie[-_]?(banner|notice|consent))(\s|$)/i
const NAMED_FRAMES = words('div span p ul ol section form table td')
const BLOCKS = words(`address article aside blockquote body caption dd details div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary
  table tr ul`)
/** So many blocks in a row that are only links are a menu, where a page does not mark its content. */
const MENU_LINKS = 3

interface Draft extends Block {
  /** Where its text is from: other pages' links, this page's own links, or neither. */
  kind: 'link' | 'anchor' | 'text'
}

/** A page's own content, without its navigation. */
export function readHtml(html: string): Outline {
  const children = parse(html)
  const find = (test: (element: Element) => boolean): Element[] => DomUtils.findAll(test, children)
  const [title] = find(({ name, parent }) => name === 'title' && !isNamed(parent, 'svg'))
  const main = find(({ name, attribs }) => name === 'main' || attribs['role'] === 'main')
  const ofMain = draftsOf(DomUtils.removeSubsets(main), true)
  const blocks = ofMain.length > 0 ? ofMain : withoutMenus(draftsOf(children, false))
  return outlineOf(blocks, title && collapse(DomUtils.textContent(title)))
}

/** HTML that is all content. */
export function readFragment(html: string): Outline {
  return outlineOf(draftsOf(parse(html), true), undefined)
}

/** XHTML writes `<script/>`, which would else hide the rest of the page. */
function parse(html: string): Node[] {
  return parseDocument(html, { recognizeSelfClosing: true }).children
}

function outlineOf(drafts: Draft[], title: string | undefined): Outline {
  const isEntry = (draft: Draft | undefined): boolean => draft?.kind === 'anchor' && !draft.level
  // A table of contents goes with its heading.
  const isContents = (place: number): boolean => {
    let end = place + 1
    while (isEntry(drafts[end])) end++
    return end > place + 2 && drafts[end]?.level !== undefined && drafts[place]?.level !== 1
  }
  // A question that unfolds its answer is a link to that, and is followed by it.
  const isQuestion = (place: number): boolean =>
    /[?？]$/.test(drafts[place]?.text ?? '') &&
    drafts[place + 1]?.kind === 'text' &&
    !drafts[place + 1]?.level
  const blocks = drafts
    .filter((draft, place) =>
      draft.level ? !isContents(place) : !isEntry(draft) || isQuestion(place),
    )
    .map(({ text, level }) => ({ text, level }))
  checkLength(blocks.reduce((chars, { text }) => chars + text.length, 0))
  return { title: title || blocks.find(({ level }) => level === 1)?.text, blocks }
}

function withoutMenus(drafts: Draft[]): Draft[] {
  const stretches: Draft[][] = []
  const isLink = (draft: Draft | undefined): boolean => draft?.kind !== 'text' && !draft?.level
  for (const draft of drafts) {
    const last = stretches.at(-1)
    if (last && isLink(last[0]) && isLink(draft)) last.push(draft)
    else stretches.push([draft])
  }
  const content = stretches.filter(({ length }) => length < MENU_LINKS).flat()
  return content.length > 0 ? content : drafts
}

interface Within {
  /** The page has marked this as its content. */
  content: boolean
  kind: Draft['kind']
  /** A heading, a row or preformatted text, which is one block whatever it holds. */
  whole?: 'line' | 'pre'
}

function draftsOf(roots: Node[], content: boolean): Draft[] {
  const drafts: Draft[] = []
  let text = ''
  let bullet = ''
  let kinds: Draft['kind'][] = []

  function end(level?: number, isPre = false): void {
    const tidy = isPre ? text.replace(/^\n+/, '').trimEnd() : collapse(text)
    if (tidy) {
      const kind =
        (['text', 'link'] as const).find((each) => kinds.includes(each)) ?? kinds[0] ?? 'text'
      drafts.push({ text: level ? tidy.replaceAll('\n', ' ') : bullet + tidy, level, kind })
      bullet = ''
    }
    text = ''
    kinds = []
  }

  function visit(node: Node, within: Within): void {
    if (node.type === ElementType.Text) {
      text += within.whole === 'pre' ? node.data : node.data.replace(/\s+/g, ' ')
      if (/[\p{L}\p{N}]/u.test(node.data)) kinds.push(within.kind)
    }
    if (!('attribs' in node) || isLeftOut(node, within)) return
    const { name, attribs } = node
    const level = /^h[1-6]$/.test(name) ? Number(name[1]) : undefined
    const isBlock = BLOCKS.has(name) && !within.whole
    if (isBlock) end()
    else if (name === 'br') text += '\n'
    else if (BLOCKS.has(name) && within.whole === 'line') text += ' '
    else if (/^t[dh]$/.test(name) && text.trim()) text += within.whole ? ' | ' : ' '
    if (name === 'li' && isBlock) bullet = '- '

    const href = name === 'a' ? attribs['href'] : undefined
    const isLine = level !== undefined || (name === 'tr' && !isLayout(node))
    const inner: Within = {
      content: within.content || name === 'article',
      kind: href === undefined ? within.kind : href.startsWith('#') ? 'anchor' : 'link',
      whole: within.whole ?? (name === 'pre' ? 'pre' : isLine ? 'line' : undefined),
    }
    for (const child of node.children) visit(child, inner)
    if (isBlock) end(level, name === 'pre')
    if (name === 'li') bullet = ''
  }

  for (const root of roots) visit(root, { content, kind: 'text' })
  end()
  return drafts
}

function isLeftOut(element: Element, { content }: Within): boolean {
  const { name, attribs } = element
  if (NOT_TEXT.has(name) || NAVIGATION_ROLES.has(attribs['role'] ?? '')) return true
  // The "#" or "¶" beside a heading, and the button that copies code.
  if (name === 'a') return /^[#¶§🔗]?$/u.test(DomUtils.textContent(element).trim())
  if (name === 'button') return /^copy( \w+){0,2}$/i.test(DomUtils.textContent(element).trim())
  if (content || name === 'body' || name === 'html') return false
  if (name === 'header' && isNamed(element.parent, 'section')) return false
  const isFrame =
    FRAME.has(name) ||
    (NAMED_FRAMES.has(name) && FRAME_NAME.test(`${attribs['id']} ${attribs['class']}`))
  return isFrame && !DomUtils.existsOne((inner) => inner.name === 'h1', element.children)
}

/** Old pages and emails put their paragraphs in tables. */
function isLayout(row: Element): boolean {
  return DomUtils.existsOne(({ name }) => /^(h[1-6]|table|pre|[uo]l)$/.test(name), row.children)
}

function isNamed(node: Node | null, name: string): boolean {
  return node !== null && 'attribs' in node && node.name === name
}

function collapse(text: string): string {
  return text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
}
