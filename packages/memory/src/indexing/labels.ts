import { createHash } from 'node:crypto'
import type { JsonObject } from '@runlore/contracts'

/** Metadata, as terms that no text has. Values compare as text, and a list has each of its own. */
export function labelsOf(metadata: JsonObject): string[] {
  return Object.entries(metadata).flatMap(([key, values]) =>
    [values]
      .flat()
      .flatMap((value) => (typeof value === 'object' ? [] : labelOf(key, String(value)))),
  )
}

/** A hash, since a label is sent with each of the document's passages and a value may be long. */
function labelOf(key: string, value: string): string {
  return `=${createHash('sha256')
    .update(JSON.stringify([key, value]))
    .digest('base64url')}`
}
