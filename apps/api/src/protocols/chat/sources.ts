import type { Citation } from '@runlore/contracts'
import type { UIMessageChunk } from 'ai'

type SourcePart = Extract<UIMessageChunk, { type: 'source-url' | 'source-document' }>

/** A source is the same as a chunk and as a part of a message. */
export function sourcePart(citation: Citation): SourcePart {
  const { id: sourceId, url, documentId, heading, page } = citation
  const title = citation.title ?? documentId
  const cited = { sourceId, title, providerMetadata: { runlore: { documentId, heading, page } } }
  if (url) return { type: 'source-url', url, ...cited }
  const mediaType = page === null ? 'text/plain' : 'application/pdf'
  return { type: 'source-document', mediaType, filename: documentId, ...cited }
}
