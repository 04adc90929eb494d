import type { ReactNode } from 'react'
import { setParams, useParams } from '../url.ts'
import { Empty } from './layout.tsx'

export interface Column<Row> {
  title: string
  cell: (row: Row) => ReactNode
  /** `end` for numbers and buttons, and `wide` for text that may wrap. */
  kind?: 'end' | 'wide'
}

interface Props<Row> {
  label: string
  rows: Row[]
  columns: Column<Row>[]
  keyOf: (row: Row) => string
  empty: ReactNode
}

export function Table<Row>({ label, rows, columns, keyOf, empty }: Props<Row>): ReactNode {
  if (rows.length === 0) return <Empty>{empty}</Empty>
  return (
    <div className="scrolls" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" className={kind}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, kind, cell }) => (
                <td key={title} className={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** For a view's main list, whose cursor is in the URL. */
export function UrlPager({ next }: { next: string | null }): ReactNode {
  const { cursor } = useParams()
  return <Pager cursor={cursor} next={next} onChange={(to) => setParams({ cursor: to })} />
}

export function Pager({
  cursor,
  next,
  onChange,
}: {
  cursor: string | undefined
  next: string | null
  onChange: (cursor: string | undefined) => void
}): ReactNode {
  if (!cursor && !next) return null
  return (
    <div className="row pager">
      <button disabled={!cursor} onClick={() => onChange(undefined)}>
        First page
      </button>
      <button disabled={!next} onClick={() => onChange(next ?? undefined)}>
        Next page
      </button>
    </div>
  )
}
