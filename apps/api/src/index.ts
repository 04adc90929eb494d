export { createApi, type FetchHandler } from './api.ts'
export { healthRoutes } from './health.ts'
export { listen, type Listener } from './listen.ts'
export type { ApiServices } from './services.ts'
