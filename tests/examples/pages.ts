import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './support.ts'

export const PAGES = ['README.md', ...globSync('docs/**/*.md', { cwd: ROOT }).sort()]
export const read = (page: string) => readFileSync(join(ROOT, page), 'utf8')

export interface Block {
  /** The page, and the line on which the code starts. */
  page: string
  line: number
  language: string
  /** The word after the language, which readers do not see. */
  role: string | undefined
  /** From a first line such as `// runlore.config.ts`. */
  file: string | undefined
  code: string
}

/** The fenced blocks of a page, also those that are indented in a list. */
export function blocksOf(page: string, text = read(page)): Block[] {
  return Array.from(text.matchAll(/^( *)```(\w*)(?: (\w+))?\n(.*?)^\1```$/gms), (match) => {
    const [, indent = '', language = '', role, body = ''] = match
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '')
    const line = text.slice(0, match.index).split('\n').length + 1
    return { page, line, language, role, file: /^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1], code }
  })
}
