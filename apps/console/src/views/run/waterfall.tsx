import type { Span } from '@runlore/client'
import type { ReactNode } from 'react'
import { duration } from '../../format.ts'
import { Empty } from '../../ui/layout.tsx'

export function Waterfall({ spans }: { spans: Span[] }): ReactNode {
  if (spans.length === 0) return <Empty>There are no spans yet.</Empty>
  const startOf = (span: Span): number => Date.parse(span.startTime)
  const endOf = (span: Span): number => (span.endTime ? Date.parse(span.endTime) : Date.now())
  const start = Math.min(...spans.map(startOf))
  const length = Math.max(...spans.map(endOf)) - start || 1
  const percent = (ms: number): string => `${(ms / length) * 100}%`

  return (
    <ol className="waterfall">
      {inTreeOrder(spans).map(({ span, depth }) => (
        <li key={span.spanId}>
          <span style={{ paddingLeft: `${depth * 0.6}rem` }} title={span.name}>
            {span.name.replace(/^(invoke_agent|execute_tool) /, '')}
          </span>
          <span className="track">
            <span
              data-kind={span.attributes['error.type'] ? 'error' : /^[a-z_]*/.exec(span.name)?.[0]}
              style={{
                left: percent(startOf(span) - start),
                width: percent(endOf(span) - startOf(span)),
              }}
            />
          </span>
          <span className="muted">{duration(endOf(span) - startOf(span))}</span>
        </li>
      ))}
    </ol>
  )
}

function inTreeOrder(spans: Span[]): { span: Span; depth: number }[] {
  const ids = new Set(spans.map(({ spanId }) => spanId))
  const byTime = spans.toSorted((a, b) => a.startTime.localeCompare(b.startTime))
  // The root's parent may be a span of the caller's, which we do not have.
  const children = Map.groupBy(byTime, ({ parentSpanId }) =>
    parentSpanId && ids.has(parentSpanId) ? parentSpanId : null,
  )
  const below = (id: string | null, depth: number): { span: Span; depth: number }[] =>
    (children.get(id) ?? []).flatMap((span) => [{ span, depth }, ...below(span.spanId, depth + 1)])
  return below(null, 0)
}
