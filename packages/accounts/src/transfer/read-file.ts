import { Problem } from '@runlore/contracts'
import { badLine, type Numbered, parseRecord } from './format.ts'
import { readLines } from './read-lines.ts'

/**
 * The records of a file, each checked by itself and for its place. Several exports may follow one
 * another. `bytes` is what a record weighs.
 */
export async function* readFile(
  input: AsyncIterable<Uint8Array>,
): AsyncGenerator<{ record: Numbered; bytes: number }> {
  // Since the header, which counts. Zero between exports.
  let records = 0
  let nextSeq: number | undefined
  // Retention deletes some of the events of a user, and of a session whose memories it keeps.
  let mayHaveGaps = false
  let lastLine = 0

  for await (const { text, line } of readLines(input)) {
    lastLine = line
    if (records === 0 && !/"kind"\s*:\s*"header"/.test(text)) {
      throw badLine(line, 'is not the header that "runlore export" begins a file with.')
    }
    const record = parseRecord(text, line)
    if ((record.kind === 'header') !== (records === 0)) {
      throw badLine(line, 'a header must come first, or follow an end line.')
    }
    if (record.kind === 'header') nextSeq = undefined
    if (record.kind === 'stream') {
      nextSeq = 1
      mayHaveGaps = record.type === 'user' || record.closed === true
    }
    if (record.kind === 'event') {
      if (nextSeq === undefined) throw badLine(line, 'an event must follow the line of its stream.')
      if (mayHaveGaps ? record.seq < nextSeq : record.seq !== nextSeq) {
        throw badLine(line, `seq is ${record.seq}, not ${nextSeq}. Lines are missing or repeated.`)
      }
      nextSeq = record.seq + 1
    }
    if (record.kind === 'end' && record.records !== records) {
      throw badLine(
        line,
        `${record.records} lines were exported before it, but ${records} are here.`,
      )
    }
    records = record.kind === 'end' ? 0 : records + 1
    yield { record, bytes: text.length }
  }

  if (lastLine === 0) throw new Problem('invalid_request', 'The file is empty.')
  if (records > 0) throw badLine(lastLine, 'the file is cut short here: it has no end line.')
}
