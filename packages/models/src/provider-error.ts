import type { RawReply, Usage } from './reply.ts'

/** A reply that began and did not finish. What it held so far is void. */
export class BrokenReply extends Error {
  readonly usage: Usage | undefined
  /** False if the stream held nothing but the error. */
  readonly hasBegun: boolean

  constructor(cause: unknown, usage?: Usage, hasBegun = true) {
    super('the reply broke off', { cause })
    this.usage = usage
    this.hasBegun = hasBegun
  }
}

/** A reply that finished, and was paid for, but is of no use. */
export class BadReply extends Error {
  readonly reply: RawReply

  constructor(why: string, reply: RawReply) {
    super(why)
    this.reply = reply
  }
}

/** A failure that neither another try nor another prompt would mend. */
export class FinalFailure extends Error {}

export interface ProviderError {
  text: string
  status?: number
  retryable: boolean
  retryAfterMs?: number
  contextTooLong: boolean
  /** The fault lies in what the prompt holds. */
  refused: boolean
  /** Whether the model had started to answer. */
  hasBegun: boolean
  /** Of a bad reply. */
  finishReason?: string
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
    'exceed_context_size',
  ].join('|'),
  'i',
)

/** OpenAI's 429 for one request that is over the limit for a whole minute. No wait mends it. */
const OVER_A_MINUTES_TOKENS = /request too large for/i
/** These last until a person acts, whichever status they come with. */
const ACCOUNT_FAULT =
  /insufficient_quota|billing_hard_limit|credit balance is too low|insufficient balance|api.key.(not.valid|invalid|expired)/i
/** Servers that fetch a file or apply a chat template may report its faults as their own. */
const PROMPT_FAULT = /\b(image|file|download|fetch|url\b|template|jinja|alternate)/i

const NETWORK_CODE = /^(ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_)/

/** Reads errors by shape: they come from any provider, and those in streams are plain objects. */
export function readProviderError(thrown: unknown): ProviderError {
  if (thrown instanceof BadReply) return readBadReply(thrown)
  const broken = thrown instanceof BrokenReply ? thrown : undefined
  const error = broken ? broken.cause : thrown
  const { responseHeaders, responseBody, code, type, data } = fieldsOf(error)
  const status = statusOf(error)
  const body = typeof responseBody === 'string' && status ? responseBody : ''
  const text = describe(error, body)
  const all = `${text} ${String(code)} ${String(type)} ${body.slice(0, 4000)}`
  // A rate limit on tokens can read like an overflow, but waiting mends it.
  const contextTooLong = (status === 429 ? OVER_A_MINUTES_TOKENS : CONTEXT_TOO_LONG).test(all)
  const isFinal = error instanceof FinalFailure || contextTooLong || ACCOUNT_FAULT.test(all)
  const retryable = !isFinal && ((broken && status === undefined) || isTransient(error, status))
  const retryAfterMs = readRetryAfter(fieldsOf(responseHeaders)) ?? readRetryDelay(data)
  return {
    text: broken ? `${broken.message}: ${text}` : text,
    status,
    retryable,
    retryAfterMs: retryable ? retryAfterMs : undefined,
    contextTooLong,
    refused: !isFinal && isRefusal(status, retryable, text),
    hasBegun: broken?.hasBegun ?? false,
    usage: broken?.usage,
  }
}

/** A model that has refused would refuse the same prompt again. */
function readBadReply({ message, reply }: BadReply): ProviderError {
  const finishReason = reply.finishReason.unified
  const retryable = finishReason !== 'content-filter'
  const known = { contextTooLong: false, refused: !retryable, hasBegun: true }
  return { ...known, text: message, retryable, finishReason, usage: reply.usage }
}

/** In a stream of chat completions, an error has its status as its code, or only a type. */
function statusOf(error: unknown): number | undefined {
  const { statusCode, code, type } = fieldsOf(error)
  if (typeof statusCode === 'number') return statusCode >= 300 ? statusCode : undefined
  if (/^[45]\d\d$/.test(String(code))) return Number(code)
  if (/rate.?limit/i.test(`${String(code)} ${String(type)}`)) return 429
  return /^(invalid_request|bad_?request)/i.test(String(type)) ? 400 : undefined
}

function isRefusal(status: number | undefined, retryable: boolean, text: string): boolean {
  // With no status, the AI SDK has found something that it cannot send to this provider.
  if (status === undefined) return !retryable
  if (status >= 500) return PROMPT_FAULT.test(text)
  return !retryable && status !== 401 && status !== 402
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

/** Gemini has no Retry-After. Its errors have a google.rpc.RetryInfo among their details. */
function readRetryDelay(data: unknown): number | undefined {
  const { details } = fieldsOf(fieldsOf(data).error ?? data)
  const delays = (Array.isArray(details) ? details : []).map((each) => fieldsOf(each).retryDelay)
  const seconds = delays.map((delay) => parseFloat(String(delay))).find(Number.isFinite)
  return seconds === undefined ? undefined : Math.max(0, Math.ceil(seconds * 1000))
}
