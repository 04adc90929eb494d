import { callerIdSchema } from '@runlore/contracts'
import { z } from 'zod'

export const USER = '/v1/users/{userId}'
export const SESSION = `${USER}/sessions/{sessionId}`

export const userParams = z.object({ userId: callerIdSchema })
export const sessionParams = userParams.extend({ sessionId: callerIdSchema })
