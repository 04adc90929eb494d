import type { Space } from '@runlore/client'
import type { ReactNode } from 'react'
import { count } from '../../format.ts'
import { Badge } from '../../ui/values.tsx'

export function Indexing({
  of,
}: {
  of: Pick<Space, 'awaitingIndexing' | 'awaitingEmbedding'>
}): ReactNode {
  if (of.awaitingIndexing > 0)
    return <Badge of="pending">{count(of.awaitingIndexing)} to index</Badge>
  if (of.awaitingEmbedding > 0)
    return <Badge of="pending">{count(of.awaitingEmbedding)} to embed</Badge>
  return <Badge of="done">ready</Badge>
}
