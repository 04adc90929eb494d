import type { Usage } from './reply.ts'

/** A reply that began and did not finish. What it held so far is void. */
export class BrokenReply extends Error {
  readonly usage: Usage | undefined

  constructor(cause: unknown, usage?: Usage) {
    super('the reply broke off', { cause })
    this.usage = usage
  }
}

export interface ProviderError {
  text: string
  status?: number
  retryable: boolean
  retryAfterMs?: number
  contextTooLong: boolean
  usage?: Usage
}

const CONTEXT_TOO_LONG = new RegExp(
  [
    'context[_ ]length[_ ]exceeded',
    'maximum (context|prompt|model) length',
    '(exceeds?|exceeded|greater than|longer than).{0,40}context (window|length|size|limit)',
    '(prompt|input) (is )?too long',
    'input token count.{0,40}exceeds',
    'reduce the length of the messages',
    'request_too_large',
  ].join('|'),
  'i',
)

const NETWORK_CODE = /^(ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_)/

/** Reads errors by shape: they come from any provider, and those in streams are plain objects. */
export function readProviderError(thrown: unknown): ProviderError {
  const broken = thrown instanceof BrokenReply ? thrown : undefined
  const error = broken ? broken.cause : thrown
  const { statusCode, responseHeaders, responseBody, code } = fieldsOf(error)
  const status = typeof statusCode === 'number' && statusCode >= 300 ? statusCode : undefined
  const body = typeof responseBody === 'string' && status ? responseBody : ''
  const text = describe(error, body)
  // A rate limit on tokens can read like an overflow, but waiting mends it.
  const contextTooLong =
    status !== 429 && CONTEXT_TOO_LONG.test(`${text} ${String(code)} ${body.slice(0, 4000)}`)
  const retryable = !contextTooLong && (broken !== undefined || isTransient(error, status))
  return {
    text: broken ? `${broken.message}: ${text}` : text,
    status,
    retryable,
    retryAfterMs: retryable ? readRetryAfter(fieldsOf(responseHeaders)) : undefined,
    contextTooLong,
    usage: broken?.usage,
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}

function describe(error: unknown, body: string): string {
  const { message, data } = fieldsOf(error)
  // Where a body is not in the provider's own format, the message is only the status text.
  if (body && data === undefined) return body
  if (typeof message === 'string' && message) return message
  return typeof error === 'string' ? error : 'no reason was given'
}

function isTransient(error: unknown, status: number | undefined): boolean {
  if (status !== undefined) return [408, 409, 429].includes(status) || status >= 500
  let link = fieldsOf(error)
  // A status below 300 on an error means that the body was cut short or garbled.
  if (link.isRetryable === true || typeof link.statusCode === 'number') return true
  for (let depth = 0; depth < 5; depth++, link = fieldsOf(link.cause)) {
    if (link.name === 'TimeoutError' || link.message === 'fetch failed') return true
    if (typeof link.code === 'string' && NETWORK_CODE.test(link.code)) return true
  }
  return false
}

function readRetryAfter(headers: Record<string, unknown>): number | undefined {
  const read = (name: string): string => {
    const value = headers[name]
    return typeof value === 'string' ? value.trim() : ''
  }
  const amount = (text: string): number => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : NaN)
  const after = read('retry-after')
  const ms = [
    amount(read('retry-after-ms')),
    amount(after) * 1000,
    /[a-z]/i.test(after) ? Date.parse(after) - Date.now() : NaN,
  ].find(Number.isFinite)
  return ms === undefined ? undefined : Math.max(0, Math.ceil(ms))
}
