import { type Event, type JsonObject, notFound, type Run, type UserToken } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { SessionAddress } from '@runlore/sessions'
import { toolError } from '@runlore/tools'
import { cancelRun } from '../cancel.ts'
import type { RunRef } from '../read.ts'

/** A session, and the token of whoever chats in it. Without one it is the app, which sees all. */
export interface Chat extends SessionAddress {
  token?: UserToken | undefined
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
 * Whether the session has an unfinished turn that the token may neither join nor interrupt. One that
 * is nearly due counts, since it may get the turn before the caller's commit.
 */
export async function hasOthersRun(
  { sql }: Log,
  streamId: string,
  { agents }: UserToken,
): Promise<boolean> {
  const runs = await sql`
    select from runlore.runs r join runlore.events accepted on accepted.id = r.id
    where r.stream_id = ${streamId} and runlore.is_turn(r) and r.finished_at is null
      and r.due_at <= runlore.now() + interval '1 minute'
      and accepted.data->>'agent' <> all (${agents}::text[])
    limit 1`
  return runs.length > 0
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
