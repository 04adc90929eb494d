export * from './handlers.ts'
export * from './worker.ts'
