import { type ReactNode, useState } from 'react'
import { NONE } from '../format.ts'

export interface Series {
  name: string
  tone: 'accent' | 'good' | 'bad' | 'warn'
  values: (number | null)[]
}

interface Props {
  /** Bars are stacked. */
  kind: 'bars' | 'lines'
  labels: string[]
  series: Series[]
  format: (value: number) => string
}

const HEIGHT = 100

export function Chart({ kind, labels, series, format }: Props): ReactNode {
  const [pointed, setPointed] = useState<number>()
  const stacked = (count: number, at: number): number =>
    series.slice(0, count).reduce((sum, { values }) => sum + (values[at] ?? 0), 0)
  const peak = Math.max(
    0,
    ...(kind === 'bars'
      ? labels.map((_, at) => stacked(series.length, at))
      : series.flatMap(({ values }) => values.map(Number))),
  )
  const top = roundUp(peak)
  const y = (value: number): number => HEIGHT - (value / top) * HEIGHT

  return (
    <figure className="chart">
      <figcaption>
        {series.map(({ name, tone, values }) => (
          <span key={name} className={`key ${tone}`}>
            {name}{' '}
            {pointed !== undefined && (
              <b>{values[pointed] == null ? NONE : format(values[pointed])}</b>
            )}
          </span>
        ))}
        {pointed !== undefined && <span>{labels[pointed]}</span>}
      </figcaption>
      <div className="axis-y" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={`${series.map(({ name }) => name).join(' and ')}, at most ${format(peak)}`}
        viewBox={`0 0 ${labels.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        onPointerLeave={() => setPointed(undefined)}
      >
        {[0, HEIGHT / 2, HEIGHT].map((level) => (
          <path key={level} className="rule" d={`M0 ${level}H${labels.length}`} />
        ))}
        {series.map(({ name, tone, values }, index) =>
          kind === 'lines' ? (
            <path key={name} className={`line ${tone}`} d={lineThrough(values, y)} />
          ) : (
            <path
              key={name}
              className={`bars ${tone}`}
              d={values
                .map((_, at) => bar(at, y(stacked(index, at)), y(stacked(index + 1, at))))
                .join('')}
            />
          ),
        )}
        {labels.map((_, at) => (
          <rect
            key={at}
            className="column"
            x={at}
            width={1}
            height={HEIGHT}
            onPointerEnter={() => setPointed(at)}
          />
        ))}
      </svg>
      <div className="axis-x" aria-hidden="true">
        <span>{labels[0]}</span>
        <span>{labels.at(-1)}</span>
      </div>
    </figure>
  )
}

function bar(at: number, foot: number, top: number): string {
  return `M${at + 0.15} ${foot}V${top}h0.7V${foot}z`
}

/** It breaks where there is no value. A lone point is drawn as a dot. */
function lineThrough(values: (number | null)[], y: (value: number) => number): string {
  // From edge to edge, and each point within its own column.
  const x = (at: number): number => (at * values.length) / Math.max(values.length - 1, 1)
  return values
    .map((value, at) =>
      value === null ? '' : `${values[at - 1] == null ? 'M' : 'L'}${x(at)} ${y(value)}h0`,
    )
    .join('')
}

/** To a figure whose half is also round. */
function roundUp(value: number): number {
  if (value <= 0) return 2
  const unit = 10 ** Math.floor(Math.log10(value))
  if (unit >= 10 && value === unit) return value
  return ([2, 4, 6, 10].find((step) => step * unit >= value) ?? 10) * unit
}

export function Meter({
  label,
  share,
  pending = 0,
}: {
  label: string
  share: number
  pending?: number
}): ReactNode {
  const percent = (value: number): string => `${Math.min(Math.max(value, 0), 1) * 100}%`
  return (
    <div className="meter" role="img" aria-label={`${label}: ${Math.round(share * 100)}%`}>
      <span style={{ width: percent(share) }} />
      <span className="pending" style={{ width: percent(pending) }} />
    </div>
  )
}
