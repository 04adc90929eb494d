import type { MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'

export function isAllowedOrigin(origins: string[], origin: string): boolean {
  return origins.includes('*') || origins.includes(origin)
}

/** Cookies are never allowed: a caller is known by its key alone. */
export function allowOrigins(origins: string[]): MiddlewareHandler {
  return cors({
    origin: (origin) => (isAllowedOrigin(origins, origin) ? origin : null),
    allowMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposeHeaders: [
      'content-disposition',
      'retry-after',
      'www-authenticate',
      'x-vercel-ai-ui-message-stream',
    ],
    maxAge: 600,
  })
}
