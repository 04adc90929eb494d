import type { StoredMessage, StoredPart } from '@runlore/models'
import type { PluginDefinition } from '../define.ts'

export interface RedactOptions {
  /** More shapes to redact, beside the well-known ones. */
  patterns?: RegExp[]
  /** Variables whose names end like a secret's have their values redacted (`process.env`). */
  env?: Record<string, string | undefined>
}

const MARK = '[redacted]'
const SECRET_NAME = /^RUNLORE_SECRET_|(KEY|TOKEN|SECRET|PASSWORD)$/i
/** A shorter value is too likely to be an ordinary word. */
const MIN_VALUE_LENGTH = 8

const TOKENS = [
  /sk-[\w-]{20,}/, // OpenAI, Anthropic
  /[sr]k_(?:live|test)_\w{16,}|whsec_[\w+/=]{16,}/, // Stripe, webhooks
  /AIza[\w-]{35}/, // Google
  /(?:AKIA|ASIA)[A-Z\d]{16}/, // AWS
  /gh[pousr]_\w{30,}|github_pat_\w{30,}/, // GitHub
  /xox[abeprs]-[\w-]{10,}/, // Slack
  /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*/, // JWT
]
const SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s\\]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/g,
  // Memory sends its texts as JSON, where a line begins after the letter of "\n".
  new RegExp(
    `(?<=^|[^A-Za-z\\d]|\\\\[nrt])(?:${TOKENS.map(({ source }) => source).join('|')})`,
    'g',
  ),
  /(?<=Bearer )[\w.~+/=-]{16,}/g,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@"]{1,200}(?=@)/g, // the password in a URL
]

/** A plugin that keeps credentials from model providers. The log keeps what was really said. */
export function redactSecrets(options: RedactOptions = {}): PluginDefinition {
  const { patterns = [], env = process.env } = options
  const shapes = [
    ...SHAPES,
    ...patterns.map((each) => new RegExp(each, `${each.flags.replace(/[gy]/g, '')}g`)),
  ]
  const values = Object.entries(env)
    .filter(([name, value = '']) => SECRET_NAME.test(name) && value.length >= MIN_VALUE_LENGTH)
    .flatMap(([, value = '']) => [value, JSON.stringify(value).slice(1, -1)])
    .sort((a, b) => b.length - a.length)

  const redact = (text: string): string =>
    [...values, ...shapes].reduce<string>((clean, secret) => clean.replaceAll(secret, MARK), text)

  function redactJson<T>(value: T): T {
    if (typeof value === 'string') return redact(value) as T
    if (Array.isArray(value)) return value.map(redactJson) as T
    if (typeof value !== 'object' || value === null) return value
    const entries = Object.entries(value).map(([key, each]) => [redact(key), redactJson(each)])
    return Object.fromEntries(entries) as T
  }

  // Reasoning is signed, and the model wrote it from a prompt that was already redacted.
  function redactPart(part: StoredPart): StoredPart {
    if (part.type === 'text') return { ...part, text: redact(part.text) }
    if (part.type === 'tool-call') return { ...part, input: redactJson(part.input) }
    if (part.type !== 'tool-result') return part
    const { output } = part
    if (output.type !== 'content') return { ...part, output: redactJson(output) }
    const value = output.value.map((item) => (item.type === 'text' ? redactJson(item) : item))
    return { ...part, output: { ...output, value } }
  }

  const redactMessage = (message: StoredMessage): StoredMessage =>
    message.role === 'system'
      ? { ...message, content: redact(message.content) }
      : { ...message, content: message.content.map(redactPart) }

  return {
    name: 'redact-secrets',
    version: '1.0.0',
    hooks: {
      beforeModel: ({ prompt }) => ({ prompt: prompt.map(redactMessage) }),
      beforeEmbedding: ({ texts }) => ({ texts: texts.map(redact) }),
    },
  }
}
