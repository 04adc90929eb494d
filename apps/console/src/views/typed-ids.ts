import type { Page, RunloreClient } from '@runlore/client'

// The API compares ids exactly. People type them in another case, and paste them with spaces.

/** Of a run's whole id, or of its short one. */
export function shortIdIn(typed: string): string | undefined {
  return /^(?:[\da-f-]{28})?([\da-f]{8})$/i.exec(typed.trim())?.[1]
}

export async function findUsers(
  client: RunloreClient,
  typed: string,
  cursor?: string,
): Promise<Page<{ id: string }>> {
  const list = (prefix: string): PromiseLike<Page<{ id: string }>> =>
    client.users.list({ prefix, ignoreCase: true, cursor, limit: 60 })
  const trimmed = await list(typed.trim())
  // An id may itself begin with a space.
  return trimmed.data.length > 0 || typed === typed.trimStart() ? trimmed : list(typed.trimEnd())
}

/** The user with this id, or else the only one whose id differs from it in case or outer spaces. */
export async function userMeantBy(client: RunloreClient, typed: string): Promise<string> {
  const loosely = (id: string): string => id.trim().toLowerCase()
  const ids = (await findUsers(client, typed)).data.map(({ id }) => id)
  if (ids.includes(typed)) return typed
  const alike = ids.filter((id) => loosely(id) === loosely(typed))
  return alike.length === 1 ? (alike[0] as string) : typed.trim()
}

export async function sessionMeantBy(client: RunloreClient, typed: string): Promise<string> {
  if (typed === typed.trim()) return typed
  const { data } = await client.runs.list({ sessionId: typed, limit: 1 })
  return data.length > 0 ? typed : typed.trim()
}
