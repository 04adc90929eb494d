import { callerIdSchema } from '@runlore/contracts'
import { z } from 'zod'

export const USER = '/v1/users/{userId}'
export const SESSION = `${USER}/sessions/{sessionId}`

export const userParams = z.object({ userId: callerIdSchema })
export const sessionParams = userParams.extend({ sessionId: callerIdSchema })

export const SPACE = '/v1/spaces/{space}'
export const spaceParams = z.object({ space: callerIdSchema })
export const DOCUMENT = `${SPACE}/documents/{id}`
export const documentParams = spaceParams.extend({ id: callerIdSchema })
