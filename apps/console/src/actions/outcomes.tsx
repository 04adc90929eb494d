import { createContext, type ReactNode, use, useCallback, useState } from 'react'
import { clock } from '../format.ts'

export interface Outcome {
  text: ReactNode
  isFailure?: boolean
}
type Entry = Outcome & { id: number; at: number }

const KEPT = 20
const ReportContext = createContext<(outcome: Outcome) => void>(() => {})
const ListContext = createContext({ entries: [] as Entry[], clear: (): void => {} })

/** What the operator's actions came to. It outlives the row and the view that each began in. */
export function OutcomeHost({ children }: { children: ReactNode }): ReactNode {
  const [entries, setEntries] = useState<Entry[]>([])
  const report = useCallback((outcome: Outcome) => {
    const at = Date.now()
    setEntries((all) => [{ ...outcome, id: (all[0]?.id ?? 0) + 1, at }, ...all].slice(0, KEPT))
  }, [])
  return (
    <ReportContext value={report}>
      <ListContext value={{ entries, clear: () => setEntries([]) }}>{children}</ListContext>
    </ReportContext>
  )
}

export function useReport(): (outcome: Outcome) => void {
  return use(ReportContext)
}

export function Outcomes(): ReactNode {
  const { entries, clear } = use(ListContext)
  const [latest, ...earlier] = entries
  return (
    <section className={latest && 'outcomes'} aria-label="Outcomes">
      <div className="grows">
        <div role="status">{latest && <Line key={latest.id} entry={latest} />}</div>
        {earlier.length > 0 && (
          <details>
            <summary>{earlier.length} earlier</summary>
            {earlier.map((entry) => (
              <Line key={entry.id} entry={entry} />
            ))}
          </details>
        )}
      </div>
      {latest && (
        <button className="quiet" onClick={clear}>
          Dismiss
        </button>
      )}
    </section>
  )
}

function Line({ entry: { text, isFailure, at } }: { entry: Entry }): ReactNode {
  return (
    <p className={isFailure ? 'bad' : undefined}>
      <span className="muted">{clock(at)}</span> {text}
    </p>
  )
}
