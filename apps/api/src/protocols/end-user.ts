import { callerIdSchema, invalidField, Problem } from '@runlore/contracts'
import type { Chat } from '@runlore/runs'
import type { Caller } from '../auth.ts'

const HEADER = 'Runlore-User'

/** A key names its user in the header. A token is one user, and is for some agents only. */
export function chatOf(
  { app, token, raw, params }: Caller & { raw: Request; params: { agent: string } },
  sessionId: string,
): Chat {
  const named = readUser(raw.headers)
  if (!token) return { app, userId: requireUser(named), sessionId }
  if (named !== undefined && named !== token.userId) {
    throw new Problem('forbidden', `This token is not for the user that ${HEADER} names.`)
  }
  if (!token.agents.includes(params.agent)) {
    throw new Problem('forbidden', `This token is not for the agent "${params.agent}".`)
  }
  return { app, userId: token.userId, sessionId, token }
}

export function readUser(headers: Headers): string | undefined {
  return readIdHeader(headers, HEADER)
}

export function readIdHeader(headers: Headers, name: string): string | undefined {
  const sent = headers.get(name)
  if (sent === null) return undefined
  // Raw bytes would be read as Latin-1, and so name a different user without a word.
  const id = /^[ -~]*$/.test(sent) ? decode(sent) : undefined
  if (id === undefined) throw invalidField(name, 'must be percent-encoded UTF-8')
  const mistake = callerIdSchema.safeParse(id).error?.issues[0]
  if (mistake) throw invalidField(name, mistake.message)
  return id
}

export function requireUser(userId: string | undefined): string {
  if (userId !== undefined) return userId
  throw invalidField(HEADER, "is required: send the end user's id in this header")
}

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text)
  } catch {
    return undefined
  }
}
