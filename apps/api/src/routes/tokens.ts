import { createToken } from '@runlore/accounts'
import { issuedTokenSchema, tokenRequestSchema } from '@runlore/contracts'
import { issuerOf } from '../auth.ts'
import { defineRoute, type Route } from '../route.ts'
import { USER, userParams } from './params.ts'

export const tokenRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: `${USER}/tokens`,
    summary: "Make a token with which a user's browser can chat",
    params: userParams,
    body: tokenRequestSchema,
    reply: issuedTokenSchema,
    statuses: [201],
    handle: ({ app, by, params, body }, services) =>
      createToken(services.log, { app, ...params }, body, issuerOf(by, services)),
  }),
]
