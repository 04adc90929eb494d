import type { JsonObject } from '@runlore/contracts'

/** Metadata, as terms that no text has. Values compare as text, and a list has each of its own. */
export function labelsOf(metadata: JsonObject): string[] {
  return Object.entries(metadata).flatMap(([key, values]) =>
    [values]
      .flat()
      .flatMap((value) => (typeof value === 'object' ? [] : JSON.stringify([key, String(value)]))),
  )
}
