import { MIMEType } from 'node:util'
import { isTextFile } from '@runlore/contracts'
import type { StoredMessage, StoredPart } from '../stored-prompt.ts'
import { type Adapt, mapParts } from './rule.ts'

type Output = Extract<StoredPart, { type: 'tool-result' }>['output']
type Item = Extract<Output, { type: 'content' }>['value'][number]

export const textFilesAsText: Adapt = ({ prompt }, { api }) => {
  const attached = mapParts(prompt, (part, { role }) => {
    if (part.type !== 'file' || role !== 'user') return part
    // As a document, Anthropic can cite it.
    return api === 'anthropic' && part.mediaType === 'text/plain' ? part : (asText(part) ?? part)
  })
  return {
    prompt: mapResults(attached, (items) => ({
      type: 'content',
      value: items
        .map((item) => (item.type === 'file' ? (asText(item) ?? item) : item))
        .filter((item) => item.type !== 'text' || item.text.trim()),
    })),
  }
}

function asText(file: Extract<StoredPart | Item, { type: 'file' }>): Text | undefined {
  const { mediaType, filename, data } = file
  if (data.type !== 'data' || typeof data.data !== 'string' || !isTextFile(mediaType))
    return undefined
  const charset = new MIMEType(mediaType).params.get('charset') ?? undefined
  const text = new TextDecoder(charset).decode(Buffer.from(data.data, 'base64'))
  const name = filename ? ` ${JSON.stringify(filename)}` : ''
  return { type: 'text', text: `[Attached file${name} (${mediaType})]\n${text}\n[End of the file]` }
}

type Text = { type: 'text'; text: string }

export const resultsWithoutFiles: Adapt = ({ prompt }) => ({
  prompt: mapResults(prompt, (items) => ({ type: 'text', value: items.map(inWords).join('\n') })),
})

function inWords(item: Item): string {
  if (item.type === 'text') return item.text
  const kind = 'mediaType' in item ? ` of type ${item.mediaType}` : ''
  const url = item.type === 'file' && item.data.type === 'url' ? String(item.data.url) : ''
  const place = /^https?:/.test(url) ? ` It is at ${url}` : ''
  return `[The tool also gave a file${kind}, which cannot be shown to you here.${place}]`
}

export const oneTextInResults: Adapt = ({ prompt }) => ({
  prompt: mapResults(prompt, (items) => {
    const text = items.flatMap((item) => (item.type === 'text' ? item.text : [])).join('\n')
    const files = items.filter((item) => item.type !== 'text')
    return { type: 'content', value: [{ type: 'text', text }, ...files] }
  }),
})

function mapResults(prompt: StoredMessage[], change: (items: Item[]) => Output): StoredMessage[] {
  return mapParts(prompt, (part) =>
    part.type === 'tool-result' && part.output.type === 'content'
      ? { ...part, output: change(part.output.value) }
      : part,
  )
}
