import type { Route } from '../route.ts'
import { agentRoutes } from './agents.ts'
import { memoryRoutes } from './memory.ts'
import { outboxRoutes } from './outbox.ts'
import { runRoutes } from './runs.ts'
import { sessionRoutes } from './sessions.ts'

export const routes: Route[] = [
  ...runRoutes,
  ...sessionRoutes,
  ...memoryRoutes,
  ...agentRoutes,
  ...outboxRoutes,
]
