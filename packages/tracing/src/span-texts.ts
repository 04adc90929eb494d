import type { Json, JsonObject } from '@runlore/contracts'
import type { Sql } from '@runlore/log'
import type { OwnedSpans } from './read-spans.ts'
import type { LogSpan, SpanText } from './span.ts'

/** One span's text can be megabytes. */
const SPANS_AT_ONCE = 50

/** The same spans, a few at a time, with what was said in them. What is erased by now is left out. */
export async function* withTexts(sql: Sql, all: OwnedSpans[]): AsyncGenerator<OwnedSpans> {
  const owned = all.flatMap(({ owner, spans }) => spans.map((span) => ({ owner, span })))
  for (let from = 0; from < owned.length; from += SPANS_AT_ONCE) {
    const some = owned.slice(from, from + SPANS_AT_ONCE)
    const sources = some.flatMap(({ span }) => [span.input ?? [], span.output ?? []].flat())
    const rows = await sql<{ id: string; content: JsonObject | null }[]>`
      select id, content from runlore.readable_events
      where id = any (${sources.map(({ eventId }) => eventId)}::uuid[])`
    const contents = new Map(rows.map(({ id, content }) => [id, content]))
    for (const { owner, span } of some) {
      yield { owner, spans: [{ ...span, text: textOf(span, contents) }] }
    }
  }
}

function textOf({ input, output }: LogSpan, contents: Map<string, JsonObject | null>): SpanText {
  const read = (source: LogSpan['input'], field = source?.field): Json | undefined =>
    source && field ? contents.get(source.eventId)?.[field] : undefined
  // A model writes the id of a call, so that is content too.
  const callId = read(input ?? output, 'toolCallId')
  return { input: read(input), output: read(output), ...(typeof callId === 'string' && { callId }) }
}
