// Many large uploads at once, then as many downloads, and the most memory that the API takes.
import { createHash, randomBytes } from 'node:crypto'
import { API_KEY, timed } from './load.ts'
import { heading, peakMegabytes, report, type Rig, withRig } from './rig.ts'

const AT_ONCE = 20
const MEGABYTES = 30
const LIMIT_MB = 512

export async function main(): Promise<void> {
  heading(`${AT_ONCE} files of ${MEGABYTES} MB at once`)
  await withRig(measure)
}

async function measure(rig: Rig): Promise<void> {
  const { url, pid } = await rig.runlore('api')
  const headers = { authorization: `Bearer ${API_KEY}` }
  const bytes = randomBytes(MEGABYTES * 1e6)
  const hash = createHash('sha256').update(bytes).digest('hex')
  const body = new Blob([bytes])
  report('Peak memory of the API: idle', `${peakMegabytes(pid).toFixed(0)} MB`)

  const ids: string[] = []
  async function upload(place: number): Promise<void> {
    const reply = await fetch(`${url}/v1/files?userId=u${place}`, { method: 'POST', headers, body })
    if (!reply.ok) throw new Error(await reply.text())
    ids[place] = ((await reply.json()) as { id: string }).id
  }
  async function download(place: number): Promise<void> {
    const reply = await fetch(`${url}/v1/files/${ids[place]}/content`, { headers })
    const read = createHash('sha256')
    for await (const piece of reply.body ?? []) read.update(piece as Uint8Array)
    if (read.digest('hex') !== hash) throw new Error('A download differs from its upload.')
  }

  for (const [what, move] of Object.entries({ uploads: upload, downloads: download })) {
    const ms = await timed(() => Promise.all(Array.from({ length: AT_ONCE }, (_, at) => move(at))))
    const peak = peakMegabytes(pid)
    report(`  after the ${what}`, `${peak.toFixed(0)} MB, in ${(ms / 1000).toFixed(1)} s`, {
      text: `${LIMIT_MB} MB`,
      met: peak < LIMIT_MB,
    })
  }
}
