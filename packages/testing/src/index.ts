export * from './model-server/index.ts'
export {
  canStartPostgres,
  freePort,
  startPostgres,
  type PostgresServer,
} from './postgres-server.ts'
export { type PostgresProxy, startPostgresProxy } from './postgres-proxy.ts'
export { limitDisk } from './disk.ts'
export { execute } from './execute.ts'
export type { Template } from './templates.ts'
export { createTestDatabase, hasRealPostgres, type TestDatabase } from './test-database.ts'
export { waitFor } from './wait-for.ts'
