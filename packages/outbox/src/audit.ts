import {
  type AuditQuery,
  auditEventTypes,
  type Event,
  type Page,
  type PageRequest,
} from '@runlore/contracts'
import { findStream, listEvents, type Log } from '@runlore/log'

/** What operators have done in an app, oldest first. */
export async function listAudit(
  { sql }: Log,
  app: string,
  { type, since, until, ...page }: AuditQuery & PageRequest,
): Promise<Page<Event>> {
  const stream = await findStream(sql, { app })
  if (!stream) return { data: [], nextCursor: null }
  const types = type ? [type] : auditEventTypes
  return listEvents(sql, { streamId: stream.id, types, since, until }, page)
}
