import type { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import type { SpanExporter } from '@opentelemetry/sdk-trace-base'
import { type Collector, type Langfuse, readPairs } from '../settings.ts'

type Options = NonNullable<ConstructorParameters<typeof OTLPTraceExporter>[0]>

/** Only the exporter that is asked for is loaded. */
export async function openOtlpExporter(collector: Collector): Promise<SpanExporter> {
  const { protocol, url, headers, gzip, timeoutMs: timeoutMillis } = collector
  const compression = (gzip ? 'gzip' : 'none') as Options['compression']
  if (protocol === 'grpc') {
    const [grpc, { Metadata }] = await Promise.all([
      import('@opentelemetry/exporter-trace-otlp-grpc'),
      import('@grpc/grpc-js'),
    ])
    const metadata = Metadata.fromHttp2Headers(headers)
    return new grpc.OTLPTraceExporter({ url, metadata, compression, timeoutMillis })
  }
  const http = await (protocol === 'http/json'
    ? import('@opentelemetry/exporter-trace-otlp-http')
    : import('@opentelemetry/exporter-trace-otlp-proto'))
  return new http.OTLPTraceExporter({ url, headers, compression, timeoutMillis })
}

export function langfuseCollector({ url, authorization }: Langfuse): Collector {
  // The exporter adds these by itself, but they are another collector's, and may be its key.
  const others = Object.keys({
    ...readPairs(process.env['OTEL_EXPORTER_OTLP_HEADERS']),
    ...readPairs(process.env['OTEL_EXPORTER_OTLP_TRACES_HEADERS']),
  })
  const own: Record<string, string> = { authorization, 'x-langfuse-ingestion-version': '4' }
  const overwritten = others.map((name) => [name, own[name.toLowerCase()] ?? ''] as const)
  return {
    protocol: 'http/protobuf',
    url: `${url}/api/public/otel/v1/traces`,
    headers: { ...Object.fromEntries(overwritten), ...own },
  }
}
