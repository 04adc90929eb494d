import { notFound, Problem } from '@runlore/contracts'
import { type Context, Hono } from 'hono'
import { z } from 'zod'
import { authenticate } from './auth.ts'
import { consoleRoutes } from './console.ts'
import { allowOrigins } from './cors.ts'
import { docsRoutes } from './docs-page.ts'
import { healthRoutes } from './health.ts'
import { readBody, readIdempotencyKey, readParams, readQuery } from './input.ts'
import { openApiDocument } from './openapi/document.ts'
import { problemResponse, toProblem } from './problem.ts'
import { type Route, WithStatus } from './route.ts'
import { routes } from './routes/index.ts'
import type { ApiServices } from './services.ts'

export type FetchHandler = (request: Request) => Response | Promise<Response>

const noBody = z.strictObject({})

export function createApi(services: ApiServices): FetchHandler {
  const api = new Hono()
  let document: object | undefined
  if (services.corsOrigins.length > 0) api.use('/v1/*', allowOrigins(services.corsOrigins))
  api.route('/', healthRoutes(services.whyNotReady))
  api.get('/openapi.json', (context) =>
    context.json((document ??= openApiDocument(routes, services.version))),
  )
  api.route('/', docsRoutes())
  api.route('/', consoleRoutes())

  const pattern = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1')
  for (const route of routes) {
    api.on(route.method, pattern(route.path), (context) => serve(route, context, services))
  }
  for (const [path, siblings] of Map.groupBy(routes, (route) => route.path)) {
    api.all(pattern(path), () => wrongMethod(siblings))
  }
  api.notFound(() => problemResponse(notFound('route; /docs lists them')))
  return (request) => api.fetch(request)
}

async function serve(route: Route, context: Context, services: ApiServices): Promise<Response> {
  const { raw } = context.req
  try {
    const caller = await authenticate(raw.headers, services)
    if (caller.token && !route.openToTokens) {
      throw new Problem('forbidden', "This route needs an API key, and not an end user's token.")
    }
    if (route.admin && !caller.admin)
      throw new Problem('forbidden', 'This route needs an admin key.')
    const reads = route.method === 'GET' || route.method === 'DELETE'
    const request = {
      ...caller,
      raw,
      params: readParams(context.req.param(), route.params),
      query: readQuery(raw.url, route.query),
      idempotencyKey: reads ? undefined : readIdempotencyKey(raw.headers),
      body:
        reads || route.consumes ? {} : await readBody(raw, route.body ?? noBody, services.limits),
    }
    // A body can take minutes to arrive, and must not bring back a user who was erased meanwhile.
    if (caller.token && !reads) await authenticate(raw.headers, services)
    const reply = await route.handle(
      request,
      route.slow ? { ...services, log: services.log.patient } : services,
    )
    if (reply instanceof Response) return reply
    const { status, body } =
      reply instanceof WithStatus ? reply : new WithStatus(route.statuses?.[0] ?? 200, reply)
    if (status === 204) return new Response(null, { status })
    return new Response(JSON.stringify(body), {
      status,
      headers: { 'content-type': 'application/json' },
    })
  } catch (error) {
    const problem = toProblem(error)
    if (problem.code === 'internal_error' && !raw.signal.aborted) {
      // The pattern and not the path, which may hold a caller's ids.
      services.log.logger.error({ error, route: `${route.method} ${route.path}` }, 'request failed')
    }
    return problemResponse(problem)
  }
}

function wrongMethod(siblings: Route[]): Response {
  const allowed = siblings.map((route) => route.method).join(', ')
  const response = problemResponse(
    new Problem('method_not_allowed', `This route takes ${allowed}.`),
  )
  response.headers.set('allow', allowed)
  return response
}
