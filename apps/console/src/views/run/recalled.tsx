import { type ReactNode, useState } from 'react'
import { useLive } from '../../data.ts'
import { Loaded } from '../../ui/layout.tsx'
import { Badge } from '../../ui/values.tsx'

const SHOWN = 3

/** The event has only ids, so this shows the items as they read now. */
export function Recalled({ userId, ids }: { userId: string; ids: string[] }): ReactNode {
  const items = useLive(
    ['items', userId, ids],
    (client) => client.memory.items(userId, ids),
    15_000,
  )
  const [isWhole, setWhole] = useState(false)
  return (
    <Loaded query={items}>
      {({ data }) => (
        <ul className="plain recalled">
          {(isWhole ? data : data.slice(0, SHOWN)).map(({ memoryId, kind, content }) => (
            <li key={memoryId} className={isWhole ? 'text' : 'clamped'}>
              <Badge of={kind} /> <bdi>{content}</bdi>
            </li>
          ))}
          {data.length < ids.length && (
            <li className="muted">{ids.length - data.length} since erased.</li>
          )}
          {data.length > 0 && (
            <li>
              <button className="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
                {isWhole ? 'Show less' : 'Show in full'}
              </button>
            </li>
          )}
        </ul>
      )}
    </Loaded>
  )
}
