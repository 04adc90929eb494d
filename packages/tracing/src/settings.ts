import { SetupError } from '@runlore/contracts'

const PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const
const LANGFUSE_CLOUD = 'https://cloud.langfuse.com'

export interface Collector {
  protocol: (typeof PROTOCOLS)[number]
  url: string
  headers: Record<string, string>
  gzip?: boolean
  timeoutMs?: number | undefined
}

export interface Langfuse {
  url: string
  authorization: string
}

export interface TracingSettings {
  disabled: boolean
  /** Whether user text and callers' ids may be sent to the collector and to Langfuse. */
  withText: boolean
  sampler: { name: string; ratio: number }
  resource: Record<string, string>
  batch: { delayMs: number; queueSize: number; size: number }
  collector: Collector | undefined
  langfuse: Langfuse | undefined
}

type Read = (name: string) => string | undefined

/** The SDK reads only `process.env`, and only once it is loaded, so the variables are read here. */
export function readTracingSettings(env: Record<string, string | undefined>): TracingSettings {
  const read: Read = (name) => env[name]?.trim() || undefined
  const isOn = (name: string): boolean => read(name)?.toLowerCase() === 'true'
  const ratio = Number(read('OTEL_TRACES_SAMPLER_ARG') ?? 1)
  const serviceName = read('OTEL_SERVICE_NAME')
  const disabled = isOn('OTEL_SDK_DISABLED')
  return {
    disabled,
    withText: isOn('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT'),
    sampler: {
      name: read('OTEL_TRACES_SAMPLER')?.toLowerCase() ?? 'parentbased_always_on',
      ratio: ratio >= 0 && ratio <= 1 ? ratio : 1,
    },
    resource: {
      'service.name': 'runlore',
      ...readPairs(read('OTEL_RESOURCE_ATTRIBUTES')),
      ...(serviceName && { 'service.name': serviceName }),
    },
    batch: {
      delayMs: positive(read('OTEL_BSP_SCHEDULE_DELAY')) ?? 1000,
      queueSize: positive(read('OTEL_BSP_MAX_QUEUE_SIZE')) ?? 16_384,
      size: positive(read('OTEL_BSP_MAX_EXPORT_BATCH_SIZE')) ?? 512,
    },
    collector: disabled ? undefined : readCollector(read),
    langfuse: readLangfuse(read),
  }
}

function readCollector(read: Read): Collector | undefined {
  const otlp: Read = (name) =>
    read(`OTEL_EXPORTER_OTLP_TRACES_${name}`) ?? read(`OTEL_EXPORTER_OTLP_${name}`)
  const exporters = read('OTEL_TRACES_EXPORTER')
    ?.toLowerCase()
    .split(/\s*,\s*/)
  if (!(exporters ? exporters.includes('otlp') : otlp('ENDPOINT'))) return undefined

  const protocol = PROTOCOLS.find((each) => each === (otlp('PROTOCOL') ?? PROTOCOLS[0]))
  if (!protocol) {
    throw new SetupError(`OTEL_EXPORTER_OTLP_PROTOCOL must be one of ${PROTOCOLS.join(', ')}.`)
  }
  return {
    protocol,
    url: protocol === 'grpc' ? (otlp('ENDPOINT') ?? 'http://localhost:4317') : httpEndpoint(read),
    headers: {
      ...readPairs(read('OTEL_EXPORTER_OTLP_HEADERS')),
      ...readPairs(read('OTEL_EXPORTER_OTLP_TRACES_HEADERS')),
    },
    gzip: otlp('COMPRESSION') === 'gzip',
    timeoutMs: positive(otlp('TIMEOUT')),
  }
}

function httpEndpoint(read: Read): string {
  const exact = readUrl(read, 'OTEL_EXPORTER_OTLP_TRACES_ENDPOINT')
  const base = (): string => readUrl(read, 'OTEL_EXPORTER_OTLP_ENDPOINT') ?? 'http://localhost:4318'
  return exact ?? `${base().replace(/\/+$/, '')}/v1/traces`
}

function readLangfuse(read: Read): Langfuse | undefined {
  const [publicKey, secretKey] = [read('LANGFUSE_PUBLIC_KEY'), read('LANGFUSE_SECRET_KEY')]
  if (!publicKey && !secretKey) return undefined
  if (!publicKey || !secretKey) {
    throw new SetupError('Langfuse needs both LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY.')
  }
  const url = readUrl(read, 'LANGFUSE_BASE_URL') ?? readUrl(read, 'LANGFUSE_HOST') ?? LANGFUSE_CLOUD
  return {
    url: url.replace(/\/+$/, ''),
    authorization: `Basic ${Buffer.from(`${publicKey}:${secretKey}`).toString('base64')}`,
  }
}

function readUrl(read: Read, name: string): string | undefined {
  const url = read(name)
  if (url === undefined || (/^https?:\/\//.test(url) && URL.canParse(url))) return url
  throw new SetupError(`${name} must be a URL that starts with http:// or https://.`)
}

/** "a=1,b=2", percent-encoded. As the standard asks, what cannot be read is left out. */
export function readPairs(list = ''): Record<string, string> {
  const pairs = list.split(',').flatMap((pair) => {
    const [, key, value] = /^\s*([^=\s]+)\s*=(.*)$/.exec(pair) ?? []
    try {
      return key && value ? [[key, decodeURIComponent(value.trim())] as const] : []
    } catch {
      return []
    }
  })
  return Object.fromEntries(pairs)
}

function positive(text: string | undefined): number | undefined {
  return Number(text) >= 1 ? Math.floor(Number(text)) : undefined
}
