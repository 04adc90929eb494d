import { isUtf8 } from 'node:buffer'
import {
  callerIdSchema,
  invalidField,
  isDeeperThan,
  type Limits,
  messageOf,
  notFound,
  parseInput,
  Problem,
} from '@runlore/contracts'
import { z } from 'zod'

/** JSON, whatever the content type says: `curl -d` calls it a form. An empty body is `{}`. */
export async function readBody<T extends z.ZodType>(
  request: Request,
  schema: T,
  limits: Limits,
): Promise<z.output<T>> {
  const { body, values } = await readJson(request, limits)
  return parseInput(schema, body, { values })
}

async function readJson(
  request: Request,
  limits: Limits,
): Promise<{ body: unknown; values: number }> {
  const text = decode(await readBytes(request, limits.bodyBytes))
  if (text.trim() === '') return { body: {}, values: 1 }
  // Before parsing, because `{},` takes three bytes of the body and some sixty of the heap.
  const values = countValues(text)
  if (values > limits.jsonValues) {
    const message = `body: has more than the limit of ${limits.jsonValues} JSON values (limits.jsonValues)`
    throw new Problem('body_too_large', message)
  }
  let body: unknown
  try {
    body = JSON.parse(text)
  } catch (error) {
    throw new Problem('invalid_json', `body: is not valid JSON (${messageOf(error)})`)
  }
  if (isDeeperThan(body, limits.jsonDepth)) {
    const field = Object.entries(body as object).find(([, value]) =>
      isDeeperThan(value, limits.jsonDepth - 1),
    )
    throw invalidField(
      field?.[0] ?? 'body',
      `is nested beyond the JSON depth limit of ${limits.jsonDepth}`,
    )
  }
  return { body, values }
}

/** Each value but the outermost follows a comma, or is the first in its array or object. */
export function countValues(json: string): number {
  let values = 1
  let inString = false
  let isFirst = false
  for (let index = 0; index < json.length; index++) {
    const char = json[index] as string
    if (inString) {
      if (char === '\\') index++
      else inString = char !== '"'
    } else if (char > ' ') {
      if (char === ',' || (isFirst && char !== '}' && char !== ']')) values++
      isFirst = char === '{' || char === '['
      inString = char === '"'
    }
  }
  return values
}

async function readBytes(request: Request, limit: number): Promise<Uint8Array> {
  const tooLarge = (): Problem =>
    new Problem('body_too_large', `body: is larger than the limit of ${limit} bytes`)
  const declared = request.headers.get('content-length')
  if (declared !== null && !request.headers.has('transfer-encoding')) {
    if (Number(declared) > limit) throw tooLarge()
    const bytes = new Uint8Array(await request.arrayBuffer())
    if (bytes.length > limit) throw tooLarge()
    return bytes
  }
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += (chunk as Uint8Array).length
    if (size > limit) throw tooLarge()
    chunks.push(chunk as Uint8Array)
  }
  return Buffer.concat(chunks)
}

/** Drops a byte-order mark. Windows tools also write UTF-16, which always has one. */
function decode(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0)
  const encoding = mark === 0xff_fe ? 'utf-16le' : mark === 0xfe_ff ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    throw new Problem('invalid_json', 'body: is not valid UTF-8')
  }
}

const noQuery = z.strictObject({})

export function readQuery(url: string, schema: z.ZodObject = noQuery): Record<string, unknown> {
  const search = new URLSearchParams(url.includes('?') ? url.slice(url.indexOf('?')) : '')
  const entries = Array.from(new Set(search.keys()), (name): [string, unknown] => {
    const values = search.getAll(name)
    return [name, values.length === 1 ? values[0] : values]
  })
  return parseInput(schema, nestMetadata(Object.fromEntries(entries)))
}

/** Gathers fields written as `metadata.KEY` into `metadata`. */
export function nestMetadata(fields: Record<string, unknown>): Record<string, unknown> {
  const prefix = 'metadata.'
  const { nested, plain = [] } = Object.groupBy(Object.entries(fields), ([name]) =>
    name.startsWith(prefix) ? 'nested' : 'plain',
  )
  if (!nested) return fields
  const metadata = Object.fromEntries(
    nested.map(([name, value]) => [name.slice(prefix.length), value]),
  )
  const given = typeof fields['metadata'] === 'object' ? fields['metadata'] : {}
  return { ...Object.fromEntries(plain), metadata: { ...given, ...metadata } }
}

/** An id of ours that is not even a UUID names nothing, which is a 404 like any other. */
export function readParams(
  params: object,
  schema: z.ZodObject | undefined,
): Record<string, unknown> {
  if (!schema) return {}
  const issue = schema.safeParse(params).error?.issues[0]
  if (issue?.code === 'invalid_format' && issue.format === 'guid') throw notFound('resource')
  return parseInput(schema, params)
}

export function readIdempotencyKey(headers: Headers): string | undefined {
  const sent = headers.get('idempotency-key')
  if (sent === null) return undefined
  // A header arrives as one character a byte. As UTF-8 it is the key that enqueue_run gets.
  const bytes = Buffer.from(sent, 'latin1')
  const key = isUtf8(bytes) ? bytes.toString() : sent
  const mistake = callerIdSchema.safeParse(key).error?.issues[0]
  if (mistake) throw invalidField('Idempotency-Key', mistake.message)
  return key
}
