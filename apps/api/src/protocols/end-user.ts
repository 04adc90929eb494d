import { callerIdSchema, invalidField } from '@runlore/contracts'

const HEADER = 'Runlore-User'

export function readUser(headers: Headers): string | undefined {
  const sent = headers.get(HEADER)
  if (sent === null) return undefined
  // Raw bytes would be read as Latin-1, and so name a different user without a word.
  const userId = /^[ -~]*$/.test(sent) ? decode(sent) : undefined
  if (userId === undefined) throw invalidField(HEADER, 'must be percent-encoded UTF-8')
  const mistake = callerIdSchema.safeParse(userId).error?.issues[0]
  if (mistake) throw invalidField(HEADER, mistake.message)
  return userId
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
