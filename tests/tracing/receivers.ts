// otlp-trace.binpb is the OpenTelemetry project's own definition of the trace service (Apache-2.0):
// the FileDescriptorSet of the Python package opentelemetry-proto 1.46.2.
// The exporters do not use it.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { Server, ServerCredentials, type ServerUnaryCall } from '@grpc/grpc-js'
import { loadFileDescriptorSetFromBuffer, type ServiceDefinition } from '@grpc/proto-loader'
import { waitFor } from '@runlore/testing'
import { onTestFinished } from 'vitest'

const service = loadFileDescriptorSetFromBuffer(
  readFileSync(join(import.meta.dirname, 'otlp-trace.binpb')),
  { longs: String, enums: Number },
)['opentelemetry.proto.collector.trace.v1.TraceService'] as ServiceDefinition

type Fields = Record<string, unknown>

export interface ReceivedSpan {
  traceId: string
  spanId: string
  parentSpanId: string | null
  name: string
  startTime: string
  endTime: string
  status: { code?: number; message?: string }
  attributes: Fields
  resource: Fields
}

/** The decoder names fields as the .proto files do, and OTLP's JSON in camelCase. */
const field = (from: unknown, name: string) =>
  (from as Fields)[name] ?? (from as Fields)[name.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`)]
const list = (from: unknown, name: string) => (field(from, name) ?? []) as Fields[]
const hex = (id: unknown) => (Buffer.isBuffer(id) ? id.toString('hex') : (id as string))
const time = (nanos: unknown) =>
  new Date(Number(BigInt(nanos as string) / 1_000_000n)).toISOString()

function valueOf(value: unknown): unknown {
  const [array, int] = [field(value, 'arrayValue'), field(value, 'intValue')]
  if (array) return list(array, 'values').map(valueOf)
  return int === undefined ? Object.values(value as Fields)[0] : Number(int)
}

const attributesOf = (owner: unknown) =>
  Object.fromEntries(list(owner, 'attributes').map(({ key, value }) => [key, valueOf(value)]))

function spansOf(request: unknown): ReceivedSpan[] {
  return list(request, 'resourceSpans').flatMap((group) =>
    list(group, 'scopeSpans')
      .flatMap((scope) => list(scope, 'spans'))
      .map((span) => ({
        traceId: hex(field(span, 'traceId')),
        spanId: hex(field(span, 'spanId')),
        parentSpanId: hex(field(span, 'parentSpanId')) || null,
        name: span['name'] as string,
        startTime: time(field(span, 'startTimeUnixNano')),
        endTime: time(field(span, 'endTimeUnixNano')),
        status: span['status'] ?? {},
        attributes: attributesOf(span),
        resource: attributesOf(group['resource']),
      })),
  )
}

function collect() {
  const spans: ReceivedSpan[] = []
  const named = (name: string) =>
    waitFor(() => spans.find((span) => span.name === name), { what: `the span "${name}"` })
  return { spans, named }
}

/** OTLP over HTTP, and Langfuse's scores. With a `status` of 0 it never answers. */
export async function startHttpReceiver() {
  const requests: { path: string; headers: IncomingHttpHeaders; body: Buffer }[] = []
  const receiver = { ...collect(), requests, status: 200, url: '' }
  const server = createServer((request, response) => {
    void buffer(request).then((raw) => {
      const { url: path = '', headers } = request
      const body = headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw
      requests.push({ path, headers, body })
      if (receiver.status === 200 && path.endsWith('/traces')) {
        const isJson = headers['content-type'] === 'application/json'
        const decode = service['Export']!.requestDeserialize
        receiver.spans.push(...spansOf(isJson ? JSON.parse(body.toString()) : decode(body)))
      }
      if (receiver.status > 0) response.writeHead(receiver.status).end()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return receiver
}

export async function startGrpcReceiver() {
  const requests: { headers: Fields }[] = []
  const receiver = collect()
  const server = new Server()
  server.addService(service, {
    Export(call: ServerUnaryCall<unknown, object>, reply: (error: null, value: object) => void) {
      requests.push({ headers: call.metadata.getMap() })
      receiver.spans.push(...spansOf(call.request))
      reply(null, {})
    },
  })
  const bind = promisify(server.bindAsync.bind(server))
  const port = await bind('127.0.0.1:0', ServerCredentials.createInsecure())
  onTestFinished(() => server.forceShutdown())
  return { ...receiver, requests, url: `http://127.0.0.1:${port}` }
}
