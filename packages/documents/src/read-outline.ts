import { MIMEType } from 'node:util'
import sniffEncoding from 'html-encoding-sniffer'
import { formatOf } from './formats.ts'
import { checkLength, type Outline, type Source, Unreadable } from './reading.ts'

export async function readOutline(source: Source): Promise<Outline> {
  const format = formatOf(source.mediaType)
  if (format === 'pdf') return (await import('./pdf.ts')).readPdf(source.body as Uint8Array)

  const text = textOf(source)
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.replaceAll('\u00A0', ' ').trimEnd())
    .join('\n')
  if (text.includes('\0')) throw new Unreadable('It has NUL characters, so it is not text.')
  if (format === 'html') return (await import('./html.ts')).readHtml(text)
  checkLength(text.length)
  if (format === 'markdown') return (await import('./markdown.ts')).readMarkdown(text)
  return {
    blocks: text.split(/\n{2,}/).map((paragraph) => ({ text: paragraph.trim() })),
  }
}

function textOf({ body, mediaType }: Source): string {
  if (typeof body === 'string') return body
  const encoding = sniffEncoding(body, {
    transportLayerEncodingLabel: new MIMEType(mediaType).params.get('charset') ?? undefined,
    defaultEncoding: 'UTF-8',
    maxPrescanBytes: formatOf(mediaType) === 'html' ? 1024 : 0,
  })
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(body)
  } catch {
    throw new Unreadable(
      `It is not valid ${encoding}. Save it as UTF-8, or name its charset, such as windows-1252.`,
    )
  }
}
