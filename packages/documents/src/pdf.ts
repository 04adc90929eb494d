import { fileURLToPath } from 'node:url'
import { messageOf } from '@runlore/contracts'
import { getDocument, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { blocksOfPages, type Line, linesOf, type Run } from './pdf-layout.ts'
import { checkLength, type Outline, Unreadable } from './reading.ts'

/** A scan may have a stamp or a page number as text. */
const LEAST_CHARS_A_PAGE = 20

export async function readPdf(bytes: Uint8Array): Promise<Outline> {
  const folder = (name: string): string =>
    fileURLToPath(new URL(`./${name}/`, import.meta.resolve('pdfjs-dist/package.json')))
  const task = getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: folder('cmaps'),
    standardFontDataUrl: folder('standard_fonts'),
    // A page that is half read would be lost without a word.
    stopAtErrors: true,
    verbosity: 0,
  })
  try {
    const pdf = await task.promise
    const pages: Line[][] = []
    let chars = 0
    for (let number = 1; number <= pdf.numPages; number++) {
      const lines = linesOf(await runsOf(await pdf.getPage(number)))
      checkLength((chars += lines.reduce((sum, { text }) => sum + text.length, 0)))
      pages.push(lines)
    }
    const blocks = blocksOfPages(pages)
    const read = blocks.reduce((sum, { text }) => sum + text.length, 0)
    if (read === 0 || read < LEAST_CHARS_A_PAGE * (pages.length - 1)) {
      throw new Unreadable(
        'The PDF has next to no text, so it is probably scanned. Run OCR on it first.',
      )
    }
    const { Title: title } = (await pdf.getMetadata()).info as { Title?: string }
    // Programs often put the name of a file there.
    const isName = !title?.trim().includes(' ') || /\.\w{3,4}$/.test(title)
    const opening = blocks.find(({ level, page }) => level === 1 && page === 1)?.text
    return { title: (isName && opening) || title?.trim() || undefined, blocks }
  } catch (error) {
    if (error instanceof Unreadable) throw error
    throw new Unreadable(
      (error as Error).name === 'PasswordException'
        ? 'The PDF is protected by a password.'
        : `It is a broken PDF, or no PDF at all: ${messageOf(error)}`,
    )
  } finally {
    await task.destroy()
  }
}

/** In the order they are drawn, with y downwards on the page as it is shown. */
async function runsOf(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent()
  const { transform } = page.getViewport({ scale: 1 })
  page.cleanup()
  return items.flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return []
    const [, , across = 0, down = 0, left = 0, y = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[]
    return { text: item.str, left, right: left + item.width, y, size: Math.hypot(across, down) }
  })
}
