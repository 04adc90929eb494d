import { notFound } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { conversationsOf } from './conversations.ts'
import { jsonPieces } from './json-pieces.ts'
import { factsOf, summariesOf } from './memories.ts'
import { uploadsOf } from './uploads.ts'

/**
 * What is held about a person, as one JSON document for them to read: `ReadableExport`. It is read a
 * page at a time, so what is deleted meanwhile is left out from then on. If there is no such user, the
 * first piece throws.
 */
export async function* exportReadable(
  log: Log,
  { app, userId }: { app: string; userId: string },
): AsyncGenerator<string, void> {
  const [user] = await log.sql<{ exportedAt: string; streamId: string | null }[]>`
    select runlore.now() as exported_at, (
      select id from runlore.streams
      where app = ${app} and user_name = ${userId} and session_name = ''
    ) as stream_id
    where exists (select from runlore.streams where app = ${app} and user_name = ${userId})`
  if (!user) throw notFound('user')
  const { exportedAt, streamId } = user
  yield* jsonPieces({
    userId,
    exportedAt,
    conversations: conversationsOf(log, app, userId),
    files: uploadsOf(log, app, userId),
    facts: streamId === null ? [] : factsOf(log, streamId),
    summaries: streamId === null ? [] : summariesOf(log, streamId),
  })
}
