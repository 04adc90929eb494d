export interface Source {
  mediaType: string
  body: string | Uint8Array
}

/** What every format is read into. */
export interface Outline {
  title?: string | undefined
  blocks: Block[]
}

/** A paragraph, a list item, a table row or a piece of code. With a `level`, a heading. */
export interface Block {
  text: string
  level?: number | undefined
  page?: number | undefined
}

export interface PassageText {
  heading?: string | undefined
  page?: number | undefined
  text: string
}

export interface Reading {
  title?: string | undefined
  passages: PassageText[]
}

/** Its message tells the document's sender what is wrong with it. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable'
}

/** About 3,000 pages. */
export const MAX_TEXT_CHARS = 10_000_000
export const MAX_PASSAGES = 50_000

export function checkLength(chars: number): void {
  if (chars <= MAX_TEXT_CHARS) return
  throw new Unreadable(`It has more than the limit of ${MAX_TEXT_CHARS} characters. Split it.`)
}
