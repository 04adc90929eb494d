import { Marked } from 'marked'
import { parseDocument } from 'yaml'
import { readFragment } from './html.ts'
import type { Outline } from './reading.ts'

const FRONT_MATTER = /^\s{0,100}---[ \t]*\n(?=[\w#"'])([^]{0,20000}?)\n---[ \t]*(?:\n|$)/
const OPENING_TAG = /^ {0,3}<([a-z][\w-]*)(>?)/i
const NEEDS_NO_END = /^(br|hr|wbr|img|p|li|d[dt]|t[dhr])$/
/** Unless it is closed, one of these hides all that follows it. */
const HIDES_TEXT = /^(title|script|style|textarea|iframe|xmp|plaintext|no(embed|frames))$/

export function readMarkdown(markdown: string): Outline {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? []
  // Two rules may also have a paragraph between them.
  const hasFields = /^[\w"'-]+:(\s|$)/m.test(yaml)
  const title = hasFields ? parseDocument(yaml).get('title') : undefined
  const outline = readFragment(toHtml(hasFields ? markdown.slice(whole.length) : markdown))
  return typeof title === 'string' ? { ...outline, title } : outline
}

/** A tag that is never closed, as in "List<Object>" or "set <title>", is a word of the text. */
function toHtml(markdown: string): string {
  const closed = new Set(markdown.toLowerCase().match(/(?<=<\/)[\w-]+/g))
  function isWord(rest: string, isClosed: (name: string) => boolean): boolean {
    const [, tag, bare] = OPENING_TAG.exec(rest) ?? []
    const name = tag?.toLowerCase()
    if (!name || NEEDS_NO_END.test(name) || (!bare && !HIDES_TEXT.test(name))) return false
    return !closed.has(name) || !isClosed(name)
  }
  // To marked, undefined means that there is no tag here, and false that it should look itself.
  const tokenizer = {
    html: (rest: string) => (isWord(rest, () => true) ? undefined : false),
    tag: (rest: string) =>
      isWord(rest, (name) => new RegExp(`</${name}`, 'i').test(rest)) ? undefined : false,
  }
  return new Marked({ tokenizer }).parse(markdown, { async: false })
}
