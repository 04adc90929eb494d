import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseArgs } from 'node:util'
import { messageOf } from '@runlore/contracts'
import { readLocomo } from './locomo.ts'
import { type Call, CUTS, measureRecall, type Recall } from './measure.ts'

const USAGE = `Usage: ./run recall FILE [--json]

Measures evidence recall on LoCoMo-format conversations, through the API of a Runlore that it starts.
It uses DATABASE_URL if that is set, else a temporary embedded database, and RUNLORE_EMBEDDING_MODEL.`

const MAIN = join(import.meta.dirname, '../../../apps/cli/src/main.ts')

async function withServer<T>(work: (call: Call) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'runlore-recall-'))
  const key = randomUUID()
  const own = { PORT: '0', RUNLORE_API_KEY: key, RUNLORE_DATA_DIR: folder, LOG_LEVEL: 'warn' }
  const server = spawn(process.execPath, [MAIN, 'start'], {
    cwd: folder,
    env: { ...process.env, ...own },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')
  try {
    let url: string | undefined
    for await (const line of createInterface(server.stdout))
      if ((url = /http:\S+/.exec(line)?.[0])) break
    if (!url) throw new Error('Runlore did not start.')
    return await work(async <Reply>(method: string, path: string, body?: object) => {
      const headers = { authorization: `Bearer ${key}`, 'runlore-app': 'recall-probe' }
      const response = await fetch(url + path, {
        method,
        headers,
        ...(body && { body: JSON.stringify(body) }),
      })
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`)
      return (await response.json()) as Reply
    })
  } finally {
    server.kill()
    await exited
    rmSync(folder, { recursive: true, force: true })
  }
}

function print({ questions, runlore, bm25, degraded }: Recall): void {
  const row = (name: string, cells: string[]): string =>
    name.padEnd(12) + cells.map((cell) => cell.padStart(8)).join('')
  const percent = (shares: number[]): string[] =>
    shares.map((share) => `${(share * 100).toFixed(1)}%`)
  console.log(`Evidence recall over ${questions} questions\n`)
  console.log(
    row(
      '',
      CUTS.map((cut) => `at ${cut}`),
    ),
  )
  console.log(row('plain BM25', percent(bm25)))
  console.log(row('Runlore', percent(runlore)))
  if (degraded.length > 0) console.log(`\nSearches reported: ${degraded.join(', ')}`)
}

try {
  const options = { json: { type: 'boolean' }, help: { type: 'boolean' } } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [file] = positionals
  if (values.help) console.log(USAGE)
  else if (!file) throw new Error(USAGE)
  else {
    const conversations = readLocomo(file)
    const recall = await withServer((call) =>
      measureRecall(call, conversations, `${randomUUID()}-`),
    )
    if (values.json) console.log(JSON.stringify({ cuts: CUTS, ...recall }))
    else print(recall)
  }
} catch (error) {
  console.error(messageOf(error))
  process.exitCode = 1
}
