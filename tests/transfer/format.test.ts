import { Readable } from 'node:stream'
import { expect, test } from 'vitest'
import { importData } from '../../packages/accounts/src/index.ts'
import { startWorld } from '../support/world.ts'
import { exported, imported, linesOf, logOf, say } from './files.ts'

async function sample() {
  const source = await startWorld({}, { worker: false })
  const payload = JSON.parse('{"z": 1, "__proto__": {"a": null}, "a": "\\\\u0000"}')
  await say(source, 'chat', [{ content: 'Tschüß 😀\u2028\r\n', payload }, { content: 'Two' }])
  // Unfinished work would add lines of its own.
  await source.sql`update runlore.outbox set status = 'done'`
  return { source, file: await exported(source) }
}

test('a file reads the same with a byte-order mark, CRLF, blank lines or as UTF-16', async () => {
  const { source, file } = await sample()
  const windows = `\uFEFF${file.replaceAll('\n', '\r\n \r\n')}`
  for (const bytes of [Buffer.from(windows), Buffer.from(windows, 'utf16le')]) {
    const target = await startWorld({}, { worker: false })
    await importData(target.log, Readable.from(Array.from(bytes, (byte) => Buffer.of(byte))))
    expect(await logOf(target)).toEqual(await logOf(source))
  }
  expect(await imported(source, file + file.trimEnd())).toMatchObject({ present: 4 })
})

test('a bad file is refused with the number of the line at fault', async () => {
  const { file } = await sample()
  const target = await startWorld({}, { worker: false })
  const lines = linesOf(file)
  const without = (index: number) => lines.toSpliced(index, 1).join('\n')
  const work = {
    kind: 'work',
    eventId: crypto.randomUUID(),
    handler: 'run.execute',
    status: 'pending',
    priority: 2,
    runAt: '2026-01-01T00:00:00.000Z',
  }
  const cases: [string | Buffer, string][] = [
    ['\n', 'The file is empty.'],
    ['name,age\n', 'Line 1: is not the header'],
    [without(0), 'Line 1: is not the header'],
    [without(1), 'Line 2: an event must follow'],
    [without(2), 'Line 3: seq is 2, not 1'],
    [without(3), 'Line 4: 4 lines were exported before it, but 3 are here'],
    [without(4), 'Line 4: the file is cut short'],
    [`\n\n${file.slice(0, -60)}`, 'Line 6: is not valid JSON'],
    [file.replace('"version":1', '"version":2'), 'Line 1: the file has format version 2'],
    [file.replace('message.recorded', 'message.lost'), 'Line 3: type: is not an event type'],
    [file.replace('"role":"user"', '"role":"boss"'), 'Line 3: data.role'],
    [file.replace('"content":"Two"', '"content":2'), 'Line 4: content.content'],
    [file.replace(',"sessionId":"chat"', ''), 'Line 2: sessionId'],
    [lines.with(3, JSON.stringify(work)).join('\n'), 'Line 4: priority'],
    [Buffer.from(file, 'latin1'), 'Line 3: is not valid UTF-8'],
  ]
  for (const [bad, message] of cases) await expect(imported(target, bad)).rejects.toThrow(message)
  expect(await logOf(target)).toEqual([])
})
