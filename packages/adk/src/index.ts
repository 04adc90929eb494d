export { type ConnectionOptions, runloreApp } from './connection.ts'
export { type MemoryServiceOptions, RunloreMemoryService } from './memory-service.ts'
export { RunloreSessionService, type SessionServiceOptions } from './session-service.ts'
