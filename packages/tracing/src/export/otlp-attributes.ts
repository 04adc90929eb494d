import type { Attributes } from '@opentelemetry/api'
import { cutText, isJsonObject } from '@runlore/contracts'
import type { LogSpan, Owner } from '../span.ts'

/** Collectors refuse a whole batch if it is too large. */
const MAX_CHARS = 16_000

const OBSERVATION_TYPES: Partial<Record<LogSpan['kind'], string>> = {
  agent: 'agent',
  model: 'generation',
  tool: 'tool',
  recall: 'retriever',
}

/** Who it was for, and with the operator's leave what was said. Stored spans have none of this. */
export function otlpAttributes(span: LogSpan, owner: Owner, withText: boolean): Attributes {
  const user = withText ? owner.userId : owner.userAlias
  const session = withText ? owner.sessionId : owner.sessionStream
  return {
    ...(user && { 'user.id': user }),
    ...(session && { 'session.id': session, 'gen_ai.conversation.id': session }),
    ...(withText && textAttributes(span)),
  }
}

export function langfuseAttributes(span: LogSpan, owner: Owner, withText: boolean): Attributes {
  const { input, output } = withText ? shown(span) : {}
  return {
    'langfuse.observation.type': OBSERVATION_TYPES[span.kind] ?? 'span',
    'langfuse.trace.name': owner.traceName,
    'langfuse.trace.metadata.app': owner.app,
    ...(input && { 'langfuse.observation.input': input }),
    ...(output && { 'langfuse.observation.output': output }),
  }
}

function textAttributes(span: LogSpan): Attributes {
  if (span.kind === 'request') return {}
  const { input, output } = shown(span)
  if (span.kind === 'operation') {
    return {
      ...(input && { 'runlore.operation.name': input }),
      ...(output && { 'runlore.operation.result': output }),
    }
  }
  if (span.kind !== 'tool') {
    return {
      ...(input && { 'gen_ai.input.messages': input }),
      ...(output && { 'gen_ai.output.messages': output }),
    }
  }
  return {
    ...(span.text?.callId && { 'gen_ai.tool.call.id': asText(span.text.callId) }),
    ...(input && { 'gen_ai.tool.call.arguments': input }),
    ...(output && { 'gen_ai.tool.call.result': output }),
  }
}

/** Where the GenAI conventions spell a finish reason otherwise than the AI SDK. */
const FINISH_REASONS = new Map([
  ['tool-calls', 'tool_call'],
  ['content-filter', 'content_filter'],
])

function shown(span: LogSpan): { input?: string; output?: string } {
  const { kind, text: { input, output } = {} } = span
  const isPlain = kind === 'tool' || kind === 'operation'
  const reason = span.output?.finishReason ?? 'stop'
  const ending = { finish_reason: FINISH_REASONS.get(reason) ?? reason }
  const message = (role: string, parts: object[], more?: object): string =>
    JSON.stringify([{ role, parts, ...more }])
  const said = (parts: unknown): object[] =>
    Array.isArray(parts) ? parts.map(toPart) : [textPart(parts)]
  return {
    ...(input !== undefined && {
      input: isPlain ? asText(input) : message('user', said(input)),
    }),
    ...(output !== undefined && {
      output: isPlain
        ? asText(output)
        : message('assistant', kind === 'model' ? said(output) : [textPart(output)], ending),
    }),
  }
}

/** An AI SDK part as the GenAI conventions have it. Of a file, only that there was one. */
function toPart(part: unknown): object {
  if (!isJsonObject(part)) return textPart(part)
  const { type, text, toolCallId: id, toolName: name, input } = part
  if (type === 'tool-call') return { type: 'tool_call', id, name, arguments: asText(input) }
  return typeof text === 'string' ? { type, content: asText(text) } : { type }
}

function textPart(value: unknown): object {
  return { type: 'text', content: asText(value) }
}

function asText(value: unknown): string {
  return cutText(typeof value === 'string' ? value : JSON.stringify(value ?? null), MAX_CHARS)
}
