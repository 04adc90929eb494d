import { isDeepStrictEqual } from 'node:util'
import {
  type Event,
  type JsonObject,
  notFound,
  Problem,
  type Run,
  type UserToken,
} from '@runlore/contracts'
import type { StoredFile } from '@runlore/files'
import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import type { SessionAddress } from '@runlore/sessions'
import { toolError } from '@runlore/tools'
import { cancelRun } from '../cancel.ts'
import type { RunRef } from '../read.ts'

/** A session, and the token of whoever chats in it. Without one it is the app, which sees all. */
export interface Chat extends SessionAddress {
  token?: UserToken | undefined
}

/** A session in which only other agents have had turns is theirs, with all that is recorded in it. */
function isOthersSession(sql: Queryable, streamId: Fragment, { agents }: UserToken): Fragment {
  const turns = sql`
    select from runlore.runs had join runlore.events asked on asked.id = had.id
    where had.stream_id = ${streamId} and runlore.is_turn(had)`
  return sql`(exists (${turns})
    and not exists (${turns} and asked.data->>'agent' = any (${agents}::text[])))`
}

export async function refuseOthersSession(
  { sql }: Log,
  streamId: string,
  token: UserToken,
): Promise<void> {
  const others = await sql`select where ${isOthersSession(sql, sql`${streamId}`, token)}`
  if (others.length === 0) return
  throw new Problem('forbidden', 'This chat is with an agent that the token does not name.')
}

/**
 * A condition on `runlore.messages m`. A run that is scheduled for later is not yet part of the chat,
 * and never will be if it is cancelled first. A token is shown only the runs of its own agents.
 */
export function shownMessages(sql: Queryable, { token }: Pick<Chat, 'token'>): Fragment {
  const recorded = token
    ? sql`m.role <> 'system' and not ${isOthersSession(sql, sql`m.stream_id`, token)}`
    : sql`true`
  return sql`case when m.run_id is null then ${recorded} else (
    select ${allOf(sql, [
      sql`(r.started_at is not null or not accepted.data ? 'runAt'
        or r.due_at <= coalesce(r.finished_at, runlore.now()))`,
      token && sql`accepted.data->>'agent' = any (${token.agents}::text[])`,
    ])}
    from runlore.runs r join runlore.events accepted on accepted.id = r.id where r.id = m.run_id
  ) end`
}

/** Its user's uploads, what its own runs have written, and what a message that it is shown names. */
export async function isFileOfToken(
  { sql }: Log,
  app: string,
  file: StoredFile,
  token: UserToken,
): Promise<boolean> {
  if (file.userId !== null && file.userId !== token.userId) return false
  if (file.userId !== null && file.origin === 'upload') return true
  const reasons = await sql`
    select from runlore.events e
    join runlore.runs r on r.id = e.run_id
    join runlore.events asked on asked.id = case when runlore.is_turn(r) then r.id else r.ancestors[1] end
    where e.id = ${file.id} and e.data->>'origin' in ('tool', 'sandbox') and r.in_session
      and asked.data->>'agent' = any (${token.agents}::text[])
    union all
    select from runlore.streams s
    join runlore.readable_events e on e.stream_id = s.id
    join runlore.messages m on m.event_id = e.id
    where s.app = ${app} and s.user_name = ${token.userId} and not s.erased
      and e.data ? 'files' and e.data->'files' ? ${file.id}::text and not e.erased
      and not e.data ? 'inputRole' and ${shownMessages(sql, { token })}
    limit 1`
  return reasons.length > 0
}

/** Whether a run is a turn of the token's user, and was sent to one of its agents. */
export async function isRunOfToken(
  { sql }: Log,
  { app, id }: RunRef,
  { userId, agents }: UserToken,
): Promise<boolean> {
  // By the agent that was asked, because a router may since have passed the run on.
  const runs = await sql`
    select from runlore.runs r
    join runlore.events accepted on accepted.id = r.id
    join runlore.streams s on s.id = r.stream_id
    where r.id = ${id} and runlore.is_turn(r) and s.app = ${app} and s.user_name = ${userId}
      and accepted.data->>'agent' = any (${agents}::text[])`
  return runs.length > 0
}

/** The id of a run of this chat, unless it is hidden from whoever chats. */
export async function ifShown(
  log: Log,
  { app, token }: Chat,
  id: string | undefined,
): Promise<string | undefined> {
  return id === undefined || !token || (await isRunOfToken(log, { app, id }, token))
    ? id
    : undefined
}

/**
 * Whether the session has an unfinished turn that the token may not interrupt, or may not join, since
 * its words would be answered under another context. One that is nearly due counts, because it may get
 * the turn before the caller's commit.
 */
export async function hasOthersRun(
  { sql }: Log,
  streamId: string,
  { agents, context }: UserToken,
  ifBusy: 'steer' | 'interrupt',
): Promise<boolean> {
  const runs = await sql<{ agent: string; context: JsonObject | null }[]>`
    select accepted.data->>'agent' as agent, accepted.content->'context' as context
    from runlore.runs r join runlore.readable_events accepted on accepted.id = r.id
    where r.stream_id = ${streamId} and runlore.is_turn(r) and r.finished_at is null
      and r.due_at <= runlore.now() + interval '1 minute'`
  return runs.some(
    (run) =>
      !agents.includes(run.agent) ||
      (ifBusy === 'steer' && !isDeepStrictEqual(run.context ?? {}, context ?? {})),
  )
}

/** The run comes back without what the app has noted on it, or pays for it. */
export async function cancelOwnRun(log: Log, ref: RunRef, token: UserToken): Promise<Run> {
  if (!(await isRunOfToken(log, ref, token))) throw notFound('run')
  const run = await cancelRun(log, ref)
  const usage = { inputTokens: 0, outputTokens: 0, costUsd: null }
  return { ...run, metadata: {}, schedule: null, usage }
}

/**
 * An event as a chat may tell it to an end user. Reasoning quotes the instructions, and errors,
 * state and an operator's reasons are written for the app and its operators.
 */
export function shownEvent(event: Event, token: UserToken | undefined): Event {
  if (!token || !event.content) return event
  switch (event.type) {
    case 'model.completed': {
      const parts = event.content.parts.filter((part: JsonObject) => part['type'] !== 'reasoning')
      return { ...event, content: { ...event.content, parts } }
    }
    case 'tool.completed': {
      const { errorCode } = event.data
      if (!errorCode) return event
      const { toolCallId, tool } = event.content
      const { output } = toolError(errorCode, 'The call did not succeed.')
      return { ...event, content: { toolCallId, tool, output } }
    }
    case 'approval.resolved':
      return event.content.decidedBy === token.userId ? event : { ...event, content: {} }
    case 'state.changed':
      return { ...event, content: { delta: {} } }
    case 'run.failed':
      return { ...event, content: { message: 'The run failed.' } }
    default:
      return event
  }
}
