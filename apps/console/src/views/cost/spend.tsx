import type { Usage } from '@runlore/client'
import type { ReactNode } from 'react'
import { dollars, plural } from '../../format.ts'

// Every view that shows a cost takes its window and its figure from here, so that they agree.

/** Today and the days before it, in UTC, as budgets count them. */
export function lastDays(days: number): { dates: string[]; since: string; label: string } {
  const dates = Array.from({ length: days }, (_, day) =>
    new Date(Date.now() - (days - 1 - day) * 86_400_000).toISOString().slice(0, 10),
  )
  return {
    dates,
    since: `${dates[0]}T00:00:00Z`,
    label: `${plural(days, 'day')}, since ${dates[0]} 00:00 UTC`,
  }
}

const sum = (rows: Usage[], of: (row: Usage) => number): number =>
  rows.reduce((total, row) => total + of(row), 0)

export function costOf(rows: Usage[]): string {
  return dollars(sum(rows, (row) => row.pricedCostUsd))
}

/** What `costOf` leaves out. */
export function omissionsOf(rows: Usage[]): string | undefined {
  const unpriced = sum(rows, (row) => row.unpricedCalls)
  const estimated = sum(rows, (row) => row.estimatedCalls)
  const isPriced = rows.every((row) => row.estimatedCostUsd !== null)
  const charged = isPriced ? dollars(sum(rows, (row) => row.estimatedCostUsd ?? 0)) : 'an estimate'
  const parts = [
    unpriced > 0 && plural(unpriced, 'unpriced call'),
    estimated > 0 && `${plural(estimated, 'unreported call')}, charged to budgets as ${charged}`,
  ].filter(Boolean)
  return parts.length > 0 ? `without ${parts.join(' and ')}` : undefined
}

export function Spend({ of: rows }: { of: Usage[] }): ReactNode {
  const omissions = omissionsOf(rows)
  return (
    <span className="spend">
      <b>{costOf(rows)}</b> {omissions && <span className="muted">{omissions}</span>}
    </span>
  )
}
