import { type ReactNode, useEffect, useRef, useState } from 'react'

export interface Kept<Row> {
  key: string
  /** As it was last listed. */
  row: Row
  isListed: boolean
}

/** Each row keeps the place that it first had, also after it has left the list. New ones go last. */
export function useSteady<Row>(rows: Row[] | undefined, keyOf: (row: Row) => string): Kept<Row>[] {
  const [known, setKnown] = useState({
    from: undefined as Row[] | undefined,
    kept: [] as Kept<Row>[],
  })
  if (rows === undefined || rows === known.from) return known.kept

  const all = new Map(known.kept.map((each) => [each.key, { ...each, isListed: false }]))
  for (const row of rows) all.set(keyOf(row), { key: keyOf(row), row, isListed: true })
  const kept = Array.from(all.values())
  setKnown({ from: rows, kept })
  return kept
}

/** It keeps the greatest height that it has had at this width, so nothing below it slides up. */
export function NeverShrinks({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = box.current as HTMLDivElement
    let width = element.offsetWidth
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth !== width) element.style.minHeight = ''
      width = element.offsetWidth
      element.style.minHeight = `${element.getBoundingClientRect().height}px`
    })
    observer.observe(element.firstElementChild as Element)
    return () => observer.disconnect()
  }, [])
  return (
    <div ref={box}>
      <div>{children}</div>
    </div>
  )
}
