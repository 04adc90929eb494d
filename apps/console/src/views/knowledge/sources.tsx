import type { Citation } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { spelt } from '../../format.ts'
import { href } from '../../url.ts'

export function Sources({ citations }: { citations: Citation[] }): ReactNode {
  return (
    <ul className="plain sources">
      {citations.map((citation) => (
        <li key={citation.id}>
          <Cited citation={citation} />
        </li>
      ))}
    </ul>
  )
}

export function Cited({
  citation: { space, documentId, title, heading, page },
}: {
  citation: Citation
}): ReactNode {
  return (
    <span className="name">
      <Link href={href('/knowledge', { space, document: documentId })}>
        {title ?? spelt(documentId)}
      </Link>{' '}
      <span className="muted">
        {[heading, page && `page ${page}`, `in ${spelt(space)}`].filter(Boolean).join(', ')}
      </span>
    </span>
  )
}
