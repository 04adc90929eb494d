// A process keeps the sketches of the large spaces that it searches. Postgres spends far longer on
// fetching each row than on comparing it, and here they lie side by side.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Log, perLog } from '@runlore/log'
import type { Corpus, VectorSpace } from './corpus.ts'

/** In a smaller space, the scan in Postgres is quick enough. */
const KEPT_FROM = 15_000
const MAX_BYTES = 64 * 2 ** 20
/** They are dropped after this time, so that nothing of an erased item stays for longer. */
const KEPT_MS = 300_000
const PAGE = 20_000
/** Each that has been erased since may take a candidate's place, so as many more are given. */
const MAX_GONE = 500

interface Page {
  ords: Int32Array
  bits: Int32Array
}

interface Kept {
  centre: number[]
  pages: Page[]
  /** Sketches up to a space's `embeddedTo` never change, but for being deleted. */
  upTo: number
  goneBefore: number
  reading: Promise<void> | undefined
}

/** What runlore.match_vector takes in the place of a scan. */
export interface Sketched {
  /** The nearest first, as an SQL array. */
  ords: string
  upTo: number
  gone: number
}

const caches = perLog(() => new Map<number, Kept>())

/** Undefined while the space is not kept. The first search of one has it read, and does not wait. */
export async function nearestKept(
  log: Log,
  { lastOrd, items }: Corpus,
  space: VectorSpace,
  query: { vector: number[]; count: number },
): Promise<Sketched | undefined> {
  const kept = keep(log, space, lastOrd - items)
  if (!kept) return undefined
  const isFarBehind = space.embeddedTo - kept.upTo > PAGE / 10
  if (kept.upTo < space.embeddedTo) {
    kept.reading ??= readOn(log, space, kept)
      .catch(() => {})
      .finally(() => (kept.reading = undefined))
    if (isFarBehind) return undefined
    await kept.reading
  }
  const gone = Math.max(lastOrd - items - kept.goneBefore, 0)
  const { pages, centre, upTo } = kept
  const ords = await nearest([...pages], sketchOf(query.vector, centre), query.count + gone)
  return { ords: `{${ords.join(',')}}`, upTo, gone }
}

function keep(
  log: Log,
  { id, dimensions, embeddedTo }: VectorSpace,
  gone: number,
): Kept | undefined {
  const cache = caches(log)
  const known = cache.get(id)
  if (known && gone - known.goneBefore <= MAX_GONE) return known
  cache.delete(id)
  if (embeddedTo < KEPT_FROM) return undefined
  const others = Array.from(cache.values())
  const sizeOf = (count: number, length: number): number => count * (4 + length / 8)
  const used = others.reduce((sum, each) => sum + sizeOf(each.upTo, each.centre.length), 0)
  const isBusy = others.some(({ reading }) => reading !== undefined)
  if (isBusy || used + sizeOf(embeddedTo, dimensions) > MAX_BYTES) return undefined
  const kept: Kept = { centre: [], pages: [], upTo: 0, goneBefore: gone, reading: undefined }
  cache.set(id, kept)
  setTimeout(() => cache.delete(id), KEPT_MS).unref()
  return kept
}

async function readOn(
  { sql }: Log,
  { id, dimensions, embeddedTo }: VectorSpace,
  kept: Kept,
): Promise<void> {
  if (kept.upTo === 0) {
    const [space] = await sql<
      { centre: string | null }[]
    >`select centre::text from runlore.vector_spaces where id = ${id}`
    if (!space?.centre) return
    kept.centre = JSON.parse(space.centre) as number[]
  }
  while (kept.upTo < embeddedTo) {
    const upTo = Math.min(kept.upTo + PAGE, embeddedTo)
    const [{ records }] = await sql<[{ records: Buffer | null }]>`
      select string_agg(int4send(ord) || substr(varbit_send(bits), 5), '') as records
      from runlore.vector_sketches where space_id = ${id} and ord > ${kept.upTo} and ord <= ${upTo}`
    if (records) kept.pages.push(toPage(records, dimensions))
    kept.upTo = upTo
  }
}

/** An even number, since they are compared two at a time. */
function wordsOf(dimensions: number): number {
  return 2 * Math.ceil(dimensions / 64)
}

/** A record is an item's number in four bytes, and then its bits. */
function toPage(records: Buffer, dimensions: number): Page {
  const [size, words] = [4 + Math.ceil(dimensions / 8), wordsOf(dimensions)]
  const ords = new Int32Array(records.length / size)
  const bits = new Int32Array(ords.length * words)
  const bytes = new Uint8Array(bits.buffer)
  for (let place = 0; place < ords.length; place++) {
    ords[place] = records.readInt32BE(place * size)
    records.copy(bytes, place * words * 4, place * size + 4, (place + 1) * size)
  }
  return { ords, bits }
}

/** As pgvector's binary_quantize makes it. */
function sketchOf(vector: number[], centre: number[]): Int32Array {
  const bits = new Int32Array(wordsOf(vector.length))
  const bytes = new Uint8Array(bits.buffer)
  vector.forEach((value, at) => {
    if (value > (centre[at] ?? 0)) bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (128 >> (at & 7))
  })
  return bits
}

async function nearest(pages: Page[], query: Int32Array, count: number): Promise<number[]> {
  const tally = new Int32Array(32 * query.length + 1)
  const distances: Uint16Array[] = []
  for (const { bits } of pages) {
    // The search's other statements are sent meanwhile, and other requests go on.
    await nextTurn()
    distances.push(distancesOf(bits, query, tally))
  }
  let [furthest, within] = [-1, 0]
  while (within < count && furthest < tally.length - 1) within += tally[++furthest] as number

  const byDistance = Array.from({ length: furthest + 1 }, (): number[] => [])
  pages.forEach(({ ords }, number) => {
    const page = distances[number] as Uint16Array
    for (let place = 0; place < ords.length; place++) {
      const distance = page[place] as number
      if (distance <= furthest) byDistance[distance]?.push(ords[place] as number)
    }
  })
  return byDistance.flat().slice(0, count)
}

/** Also adds each distance to the tally. */
function distancesOf(bits: Int32Array, query: Int32Array, tally: Int32Array): Uint16Array {
  const words = query.length
  const distances = new Uint16Array(bits.length / words)
  for (let place = 0, at = 0; place < distances.length; place++) {
    // A carry-save adder: each column keeps its odd bit in `odd`, and only the carries are counted.
    let pairs = 0
    let odd = 0
    for (let word = 0; word < words; word += 2, at += 2) {
      const first = (bits[at] as number) ^ (query[word] as number)
      const second = (bits[at + 1] as number) ^ (query[word + 1] as number)
      pairs += onesIn((first & second) | ((first ^ second) & odd))
      odd ^= first ^ second
    }
    const distance = 2 * pairs + onesIn(odd)
    distances[place] = distance
    tally[distance] = (tally[distance] as number) + 1
  }
  return distances
}

/** Counts them in twos, in fours, and then in all four bytes. */
function onesIn(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0
  const fours = ((twos & 0x33333333) + ((twos >>> 2) & 0x33333333)) | 0
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
