import { agUiRoutes } from '../protocols/ag-ui/routes.ts'
import { chatRoutes } from '../protocols/chat/routes.ts'
import { mcpRoutes } from '../protocols/mcp/routes.ts'
import type { Route } from '../route.ts'
import { agentRoutes } from './agents.ts'
import { evalRoutes } from './evals.ts'
import { fileRoutes } from './files.ts'
import { fleetRoutes } from './fleet.ts'
import { exportRoutes } from './export.ts'
import { approvalRoutes } from './approvals.ts'
import { erasureRoutes } from './erasures.ts'
import { memoryRoutes } from './memory.ts'
import { outboxRoutes } from './outbox.ts'
import { registryRoutes } from './registry.ts'
import { runRoutes } from './runs.ts'
import { scheduleRoutes } from './schedules.ts'
import { sessionRoutes } from './sessions.ts'
import { spaceRoutes } from './spaces.ts'
import { tokenRoutes } from './tokens.ts'
import { usageRoutes } from './usage.ts'
import { tracingRoutes } from './tracing.ts'
import { webhookRoutes } from './webhooks.ts'

export const routes: Route[] = [
  ...runRoutes,
  ...tracingRoutes,
  ...evalRoutes,
  ...sessionRoutes,
  ...fileRoutes,
  ...tokenRoutes,
  ...exportRoutes,
  ...memoryRoutes,
  ...spaceRoutes,
  ...erasureRoutes,
  ...approvalRoutes,
  ...registryRoutes,
  ...agentRoutes,
  ...scheduleRoutes,
  ...usageRoutes,
  ...outboxRoutes,
  ...webhookRoutes,
  ...fleetRoutes,
  ...chatRoutes,
  ...agUiRoutes,
  ...mcpRoutes,
]
