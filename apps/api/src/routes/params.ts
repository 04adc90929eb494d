import { callerIdSchema, queryFlagSchema } from '@runlore/contracts'
import { z } from 'zod'

export const USER = '/v1/users/{userId}'
export const SESSION = `${USER}/sessions/{sessionId}`

export const userParams = z.object({ userId: callerIdSchema })
export const sessionParams = userParams.extend({ sessionId: callerIdSchema })

export const SPACE = '/v1/spaces/{space}'
export const spaceParams = z.object({ space: callerIdSchema })
export const DOCUMENT = `${SPACE}/documents/{id}`
export const documentParams = spaceParams.extend({ id: callerIdSchema })

export const dryRunQuery = z.strictObject({
  dryRun: z
    .union([z.literal('list'), queryFlagSchema], 'must be true, false or list')
    .optional()
    .describe('Changes nothing. `list` also names the facts that would go or come back'),
})
