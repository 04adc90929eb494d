import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { Loaded } from '../../ui/layout.tsx'
import { Badge } from '../../ui/values.tsx'

/** The event has only ids, so this shows the items as they read now. */
export function Recalled({ userId, ids }: { userId: string; ids: string[] }): ReactNode {
  const items = useLive(['items', userId, ids], (client) => client.memory.items(userId, ids), false)
  return (
    <Loaded query={items}>
      {({ data }) => (
        <ul className="plain">
          {data.map(({ memoryId, kind, content }) => (
            <li key={memoryId} className="clamped" dir="auto">
              <Badge of={kind} /> {content}
            </li>
          ))}
          {data.length < ids.length && (
            <li className="muted">{ids.length - data.length} since erased.</li>
          )}
        </ul>
      )}
    </Loaded>
  )
}
