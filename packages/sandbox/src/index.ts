export type * from './backend.ts'
export * from './sandbox.ts'
export * from './run-code.ts'
