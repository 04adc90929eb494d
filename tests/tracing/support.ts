import type { Span } from '@runlore/contracts'
import { expect } from 'vitest'
import type { Client } from '../support/client.ts'

export const CALLER = { traceId: '4bf92f3577b34da6a3ce929d0e0e4736', spanId: '00f067aa0ba902b7' }

export const traceparent = (flags = '01') => `00-${CALLER.traceId}-${CALLER.spanId}-${flags}`

export const langfuseAt = (url: string) => ({
  LANGFUSE_BASE_URL: `${url}/`,
  LANGFUSE_PUBLIC_KEY: 'pk-lf-1',
  LANGFUSE_SECRET_KEY: 'sk-lf-2',
})
export const LANGFUSE_AUTHORIZATION = `Basic ${btoa('pk-lf-1:sk-lf-2')}`

export const traceOf = async (api: Client, run: { id: string }): Promise<Span[]> =>
  (await api.get(`/v1/runs/${run.id}/trace`)).data

export async function runTraced(api: Client, header: string, body: object = {}) {
  const reply = await api.call('POST', '/v1/runs?wait=50', {
    body: { agent: 'assistant', input: 'Hello', ...body },
    headers: { traceparent: header },
  })
  return reply.body
}

type Node = Pick<Span, 'spanId' | 'parentSpanId' | 'name'>

/** The names, indented by depth. It fails unless the spans are one tree. */
export function outline(spans: Node[], above: string | null = null): string[] {
  const below = (parent: string | null, indent: string): string[] =>
    spans
      .filter(({ parentSpanId }) => parentSpanId === parent)
      .flatMap(({ spanId, name }) => [indent + name, ...below(spanId, `${indent}  `)])
  const lines = below(above, '')
  expect(spans.filter(({ parentSpanId }) => parentSpanId === above)).toHaveLength(1)
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(spans.length)
  expect(lines).toHaveLength(spans.length)
  return lines
}
