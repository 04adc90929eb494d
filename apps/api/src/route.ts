import type { z } from 'zod'
import type { Caller } from './auth.ts'
import type { ApiServices } from './services.ts'

export interface RouteRequest<Params, Query, Body> extends Caller {
  params: Params
  query: Query
  body: Body
  idempotencyKey: string | undefined
  raw: Request
}

/** A reply whose status is not the route's usual one. */
export class WithStatus<T> {
  readonly status: number
  readonly body: T

  constructor(status: number, body: T) {
    this.status = status
    this.body = body
  }
}

/** One declaration gives a route its validation, its types and its place in the OpenAPI document. */
export interface Route<
  Params extends z.ZodObject = z.ZodObject,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** With `{name}` for each parameter. */
  path: string
  summary: string
  admin?: boolean
  /** An end user's token may call it. `handle` must then keep to that token's user and agents. */
  openToTokens?: true
  /** Its statements read or change whole apps, and get minutes instead of seconds. */
  slow?: boolean
  /** Whether it takes the end user from the Runlore-User header. */
  userHeader?: 'required' | 'optional'
  params?: Params
  query?: Query
  body?: Body
  /** The media type of a body that the route reads by itself, from `raw`. */
  consumes?: string
  /** The JSON reply. */
  reply?: Reply
  /** A media type that the route answers with instead of JSON, or beside it. */
  produces?: string
  /** Its protocol has errors of its own, in the media types of its replies. */
  errorsAsReplies?: boolean
  /** The usual one first. */
  statuses?: number[]
  handle(
    request: RouteRequest<z.output<Params>, z.output<Query>, z.output<Body>>,
    services: ApiServices,
  ): Promise<z.output<Reply> | WithStatus<z.output<Reply>> | Response>
}

export function defineRoute<
  Params extends z.ZodObject,
  Query extends z.ZodObject,
  Body extends z.ZodType,
  Reply extends z.ZodType,
>(route: Route<Params, Query, Body, Reply>): Route {
  return route as unknown as Route
}
