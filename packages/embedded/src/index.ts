export { openEmbedded, type EmbeddedDatabase } from './open-embedded.ts'
export { borrowDatabase, type ThrowawayDatabase } from './throwaway.ts'
