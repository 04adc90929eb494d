import {
  type Attributes,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  TraceFlags,
} from '@opentelemetry/api'
import { ExportResultCode, millisToHrTime, parseTraceParent } from '@opentelemetry/core'
import { defaultResource, resourceFromAttributes } from '@opentelemetry/resources'
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  BatchSpanProcessor,
  ParentBasedSampler,
  type ReadableSpan,
  type Sampler,
  SamplingDecision,
  type SpanExporter,
  TraceIdRatioBasedSampler,
} from '@opentelemetry/sdk-trace-base'
import type { Log } from '@runlore/log'
import type { OwnedSpans } from '../read-spans.ts'
import type { TracingSettings } from '../settings.ts'
import { attributesOf, type LogSpan, type Owner } from '../span.ts'
import { langfuseAttributes, otlpAttributes } from './otlp-attributes.ts'
import { langfuseCollector, openOtlpExporter } from './otlp.ts'

export interface Pipeline {
  add: (ended: OwnedSpans) => void
  close: () => Promise<void>
}

/** Each destination has its own queue, so a dead one holds up no other. */
interface Destination {
  processor: BatchSpanProcessor
  attributes: (span: LogSpan, owner: Owner) => Attributes
}

const KINDS: Partial<Record<LogSpan['kind'], SpanKind>> = {
  request: SpanKind.SERVER,
  model: SpanKind.CLIENT,
  work: SpanKind.CONSUMER,
}

export async function openPipeline(
  log: Log,
  settings: TracingSettings,
  version: string,
): Promise<Pipeline> {
  const { batch, collector, langfuse, withText } = settings
  const sampler = samplerOf(settings.sampler)
  const resource = defaultResource().merge(
    resourceFromAttributes({ 'service.version': version, ...settings.resource }),
  )
  const common = { resource, instrumentationScope: { name: 'runlore', version } }
  const batched = (name: string, exporter: SpanExporter): BatchSpanProcessor =>
    new BatchSpanProcessor(withWarnings(exporter, name, log), {
      scheduledDelayMillis: batch.delayMs,
      maxQueueSize: batch.queueSize,
      maxExportBatchSize: batch.size,
    })

  const destinations: Destination[] = []
  const forOtlp: Destination['attributes'] = (span, owner) => ({
    ...attributesOf(span, owner),
    ...otlpAttributes(span, owner, withText),
  })
  if (collector) {
    const processor = batched('otlp', await openOtlpExporter(collector))
    destinations.push({ processor, attributes: forOtlp })
  }
  if (langfuse) {
    destinations.push({
      processor: batched('langfuse', await openOtlpExporter(langfuseCollector(langfuse))),
      attributes: (span, owner) => ({
        ...forOtlp(span, owner),
        ...langfuseAttributes(span, owner, withText),
      }),
    })
  }

  return {
    add({ owner, spans }) {
      if (spans.length === 0 || !isSampled(sampler, owner)) return
      for (const span of spans) {
        if (span.end === undefined) continue
        for (const { processor, attributes } of destinations) {
          processor.onEnd(readable(span, owner, attributes(span, owner), common))
        }
      }
    },
    async close() {
      await Promise.allSettled(destinations.map(({ processor }) => processor.shutdown()))
    },
  }
}

function samplerOf({ name, ratio }: TracingSettings['sampler']): Sampler {
  const root = name.endsWith('traceidratio')
    ? new TraceIdRatioBasedSampler(ratio)
    : name.endsWith('always_off')
      ? new AlwaysOffSampler()
      : new AlwaysOnSampler()
  const ignoresParent = ['always_on', 'always_off', 'traceidratio'].includes(name)
  return ignoresParent ? root : new ParentBasedSampler({ root })
}

/** It goes by the trace's id and the caller's flag alone, so every process decides alike. */
function isSampled(sampler: Sampler, { traceId, traceparent, traceName }: Owner): boolean {
  const parent = traceparent && parseTraceParent(traceparent)
  const context = parent
    ? trace.setSpanContext(ROOT_CONTEXT, { ...parent, isRemote: true })
    : ROOT_CONTEXT
  const { decision } = sampler.shouldSample(context, traceId, traceName, SpanKind.SERVER, {}, [])
  return decision === SamplingDecision.RECORD_AND_SAMPLED
}

function readable(
  span: LogSpan,
  owner: Owner,
  attributes: Attributes,
  { resource, instrumentationScope }: Pick<ReadableSpan, 'resource' | 'instrumentationScope'>,
): ReadableSpan {
  const { spanId, parentSpanId, start, end = start, error } = span
  const context = { traceId: owner.traceId, spanId, traceFlags: TraceFlags.SAMPLED }
  return {
    name: span.name,
    kind: KINDS[span.kind] ?? SpanKind.INTERNAL,
    spanContext: () => context,
    parentSpanContext: parentSpanId
      ? { ...context, spanId: parentSpanId, isRemote: span.kind === 'request' }
      : undefined,
    startTime: millisToHrTime(start),
    endTime: millisToHrTime(end),
    duration: millisToHrTime(end - start),
    status: error ? { code: SpanStatusCode.ERROR, message: error } : { code: SpanStatusCode.UNSET },
    attributes,
    links: [],
    events: [],
    ended: true,
    resource,
    instrumentationScope,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  }
}

/** The SDK drops a failed batch without a word. This says so, once for each outage. */
function withWarnings(exporter: SpanExporter, destination: string, { logger }: Log): SpanExporter {
  let failing = false
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const failed = result.code === ExportResultCode.FAILED
        if (failed && !failing) {
          logger.warn({ destination, error: result.error }, 'spans cannot be exported')
        } else if (failing && !failed) logger.info({ destination }, 'spans are exported again')
        failing = failed
        done(result)
      }),
    shutdown: () => exporter.shutdown(),
  }
}
