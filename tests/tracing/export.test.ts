import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from '../support/client.ts'
import { spawnRunlore } from '../support/process.ts'
import { anyInput, script } from '../support/script.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { startGrpcReceiver, startHttpReceiver } from './receivers.ts'
import {
  CALLER,
  LANGFUSE_AUTHORIZATION,
  langfuseAt,
  outline,
  runTraced,
  traceOf,
  traceparent,
} from './support.ts'

const PLANTED = { input: 'planted input', userId: 'planted-user', sessionId: 'planted-session' }
const usage = { input: 1000, output: 500 }

/** A run in which all that a user, the model or a tool wrote has the word "planted" in it. */
async function runPlanted(env: Record<string, string>) {
  const config = {
    agents: { assistant: { tools: ['lookup'] } },
    tools: { lookup: anyInput(() => 'planted result') },
    prices: { 'compatible:chat': { inputPerMillion: 1, outputPerMillion: 4 } },
  }
  const world = await startWorld(config, { env })
  const toolCalls = [
    { name: 'lookup', input: { what: 'planted argument' }, id: 'planted-id' },
    { name: 'planted_tool' },
  ]
  script(world, { toolCalls, usage }, { text: 'planted answer', usage })
  const run = await runTraced(world, traceparent(), { ...PLANTED, metadata: { a: 'planted' } })
  await world.drained()
  const spans = await traceOf(world, run)
  expect(JSON.stringify(spans)).not.toContain('planted')
  return { world, spans }
}

test.for(['http/protobuf', 'http/json', 'grpc'])(
  'the official definitions decode the export over %s, which holds no user text',
  async (protocol) => {
    const receiver = await (protocol === 'grpc' ? startGrpcReceiver() : startHttpReceiver())
    const { spans } = await runPlanted({
      OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
      OTEL_EXPORTER_OTLP_HEADERS: 'x-team=a%20b',
      OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip',
      OTEL_SERVICE_NAME: 'support',
    })
    await waitFor(() => receiver.spans.length >= spans.length)

    expect(outline(receiver.spans, CALLER.spanId)).toHaveLength(spans.length)
    for (const span of spans) {
      expect(receiver.spans.find(({ spanId }) => spanId === span.spanId)).toMatchObject({
        ...span,
        traceId: CALLER.traceId,
        resource: { 'service.name': 'support' },
      })
    }
    expect((await receiver.named('execute_tool')).status.code).toBe(2)
    expect(receiver.requests[0]?.headers['x-team']).toBe('a b')
    expect(JSON.stringify(receiver.spans)).not.toContain('planted')
  },
)

test("Langfuse gets what its docs ask for, and not another collector's key", async () => {
  const langfuse = await startHttpReceiver()
  vi.stubEnv('OTEL_EXPORTER_OTLP_HEADERS', 'Authorization=other-key,x-key=other-key')
  onTestFinished(() => void vi.unstubAllEnvs())
  const { spans } = await runPlanted(langfuseAt(langfuse.url))
  await waitFor(() => langfuse.spans.length >= spans.length)

  expect(langfuse.requests[0]).toMatchObject({
    path: '/api/public/otel/v1/traces',
    headers: { authorization: LANGFUSE_AUTHORIZATION, 'x-langfuse-ingestion-version': '4' },
  })
  expect(JSON.stringify(langfuse.requests[0]?.headers)).not.toContain('other-key')
  outline(langfuse.spans, CALLER.spanId)
  for (const key of ['user.id', 'session.id', 'langfuse.trace.name']) {
    const values = new Set(langfuse.spans.map(({ attributes }) => attributes[key]))
    expect(Array.from(values)).toEqual([expect.any(String)])
  }
  expect((await langfuse.named('chat chat')).attributes).toMatchObject({
    'langfuse.observation.type': 'generation',
    'gen_ai.request.model': 'chat',
    'gen_ai.usage.input_tokens': 1000,
    'gen_ai.usage.output_tokens': 500,
    'gen_ai.usage.cost': 0.003,
  })
  expect(JSON.stringify(langfuse.spans)).not.toContain('planted')
})

test("with the operator's leave, text and callers' ids go over OTLP, and only there", async () => {
  const langfuse = await startHttpReceiver()
  const { spans } = await runPlanted({
    ...langfuseAt(langfuse.url),
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true',
  })
  expect((await langfuse.named('accept_run assistant')).attributes).toMatchObject({
    'user.id': 'planted-user',
    'session.id': 'planted-session',
    'langfuse.observation.input': expect.stringContaining('planted input'),
    'langfuse.observation.output': expect.stringContaining('planted answer'),
  })
  expect((await langfuse.named('execute_tool lookup')).attributes).toMatchObject({
    'gen_ai.tool.call.arguments': '{"what":"planted argument"}',
    'gen_ai.tool.call.result': 'planted result',
    'gen_ai.tool.call.id': 'planted-id',
  })
  await waitFor(() => langfuse.spans.length >= spans.length)
  const replies = langfuse.spans.flatMap(({ attributes }) =>
    JSON.parse((attributes['gen_ai.output.messages'] as string | undefined) ?? '[]'),
  )
  const reasons = replies.map((reply) => `${reply.parts[0].type} ${reply.finish_reason}`)
  expect(reasons.toSorted()).toEqual(['text stop', 'text stop', 'tool_call tool_call'])
})

test.for<[Record<string, string>, string, number]>([
  [{}, '00', 0],
  [{ OTEL_TRACES_SAMPLER: 'always_on' }, '00', 4],
  [{ OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_TRACES_SAMPLER_ARG: '0' }, '01', 0],
  [{ OTEL_SDK_DISABLED: 'true' }, '01', 0],
])('with %o and the flags %s, %i spans are exported', async ([env, flags, count]) => {
  const receiver = await startHttpReceiver()
  const world = await startWorld({}, { env: { ...env, OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url } })
  const run = await runTraced(world, traceparent(flags))
  expect(await traceOf(world, run)).toHaveLength(4)
  if (count > 0) await receiver.named('invoke_agent assistant')
  await world.runlore.close()
  expect(receiver.spans).toHaveLength(count)
})

test.runIf(hasRealPostgres)(
  'a collector that never answers stops no run and no shutdown, and logs hold ids but no text',
  async () => {
    const receiver = await startHttpReceiver()
    receiver.status = 0
    const { env, model } = await createSetting({
      ...langfuseAt(receiver.url),
      OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
      // A shutdown that waited for the collector would outlast the test.
      OTEL_EXPORTER_OTLP_TIMEOUT: '3600000',
      LOG_LEVEL: 'trace',
    })
    model.script = ({ schemaName, lastUserText }) =>
      schemaName || lastUserText.endsWith('planted failure')
        ? { status: 400, message: 'planted error' }
        : { text: 'planted answer' }
    const server = spawnRunlore(['start'], { env })
    const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/)
    const api = createClient(url)
    await api.run({})
    await waitFor(() => receiver.requests.length >= 2)

    const run = await runTraced(api, traceparent(), { ...PLANTED, input: 'I live in planted' })
    const failed = await api.run({ input: 'planted failure' })
    expect([run.status, failed.status]).toEqual(['succeeded', 'failed'])
    await api.drained()
    server.child.kill('SIGTERM')
    const { code, stderr } = await server.exited

    expect(code).toBe(0)
    expect(stderr).not.toMatch(/planted|sk-lf/)
    const lines = stderr.match(/^\{.*"runId".*/gm)?.map((line) => JSON.parse(line))
    expect(lines?.filter(({ traceId }) => !traceId)).toEqual([])
    expect(lines).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ msg: 'run ended', runId: failed.id, traceId: failed.traceId }),
        expect.objectContaining({ msg: 'handler failed', runId: run.id, traceId: CALLER.traceId }),
      ]),
    )
  },
)
