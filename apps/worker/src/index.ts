export * from './handlers.ts'
export * from './worker.ts'
export * from './metrics.ts'
export * from './eval-worker.ts'
