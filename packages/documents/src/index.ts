export { formatOf, mediaTypeOfPath } from './formats.ts'
export type { Reading, Source } from './reading.ts'
export { readDocument } from './read-document.ts'
