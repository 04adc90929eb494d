import { marked } from 'marked'
import { parseDocument } from 'yaml'
import { readFragment } from './html.ts'
import type { Outline } from './reading.ts'

const FRONT_MATTER = /^\s{0,100}---[ \t]*\n(?=[\w#"'])([^]{0,20000}?)\n---[ \t]*(?:\n|$)/

export function readMarkdown(markdown: string): Outline {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? []
  // Two rules may also have a paragraph between them.
  const hasFields = /^[\w"'-]+:(\s|$)/m.test(yaml)
  const title = hasFields ? parseDocument(yaml).get('title') : undefined
  const html = marked.parse(hasFields ? markdown.slice(whole.length) : markdown, { async: false })
  const outline = readFragment(html)
  return typeof title === 'string' ? { ...outline, title } : outline
}
