export { batched } from './batched.ts'
export { draft, encodeCommit } from './commit.ts'
export { newId } from './ids.ts'
export type {
  Commit,
  CommitResult,
  Committed,
  Draft,
  Guard,
  Outcome,
  Refusal,
  StreamAddress,
  StreamRef,
} from './commit.ts'
export * from './connection.ts'
export * from './chores.ts'
export { namesPooler } from './database-url.ts'
export * from './diagnose.ts'
export * from './log.ts'
export * from './migrate.ts'
export * from './outage.ts'
export * from './read.ts'
export * from './rebuild.ts'
export type { Watch } from './wakeups.ts'
export * from './idempotency.ts'
export * from './inspect.ts'
export * from './generation.ts'
export * from './shared-query.ts'
