import {
  type Approval,
  type ApprovalAnswer,
  type ApprovalFilter,
  idSchema,
  notFound,
  type Page,
  type PageRequest,
  Problem,
  readCursor,
  toPage,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import { answerRun } from './answers.ts'
import { resolutionDrafts } from './ending.ts'

/** Conditions on `a` (approvals), `r` (runs) and `s` (streams) may follow, after `and`. */
function selectApprovals(sql: Queryable, app: string): Fragment {
  return sql`
    select
      a.id, a.run_id, r.fork_of, r.agent, s.user_name as user_id, s.session_name as session_id,
      coalesce((select content->'context' from runlore.readable_events where id = a.run_id), '{}')
        as context,
      asked.content->>'tool' as tool, asked.content->>'toolCallId' as tool_call_id,
      asked.content->'input' as input, asked.data->>'by' as by, ${statusOf(sql)} as status,
      asked.at as created_at, (asked.data->>'expiresAt')::timestamptz as expires_at,
      answer.at as decided_at, answer.content->>'decidedBy' as decided_by,
      answer.content->>'reason' as reason
    from runlore.approvals a
    join runlore.runs r on r.id = a.run_id
    join runlore.streams s on s.id = a.stream_id and not s.erased
    join runlore.readable_events asked on asked.id = a.id and not asked.erased
    left join runlore.readable_events answer on answer.id = a.resolved_by
    where a.app = ${app}`
}

/** It has expired when its time has come, whether or not a worker has noticed. */
function statusOf(sql: Queryable): Fragment {
  return sql`case
    when a.status = 'pending' and (asked.data->>'expiresAt')::timestamptz <= runlore.now()
      then 'expired'
    else a.status
  end`
}

/** Oldest first, as in an inbox, unless `order` is `desc`. */
export async function listApprovals(
  { sql }: Log,
  app: string,
  query: ApprovalFilter & PageRequest,
): Promise<Page<Approval>> {
  const { runId, userId, status, limit } = query
  const isNewestFirst = query.order === 'desc'
  const after = readCursor(query.cursor, idSchema)
  const approvals = await sql<Approval[]>`
    ${selectApprovals(sql, app)} and ${allOf(sql, [
      status && sql`a.status in (${status}, 'pending') and ${statusOf(sql)} = ${status}`,
      runId &&
        sql`(a.stream_id, a.run_id) in (select stream_id, id from runlore.tree_of(${runId}))`,
      userId && sql`s.app = ${app} and s.user_name = ${userId}`,
      after && (isNewestFirst ? sql`a.id < ${after}` : sql`a.id > ${after}`),
    ])}
    order by a.id ${isNewestFirst ? sql`desc` : sql`asc`} limit ${limit + 1}`
  return toPage(approvals, limit, ({ id }) => id)
}

export async function getApproval({ sql }: Log, app: string, id: string): Promise<Approval> {
  const [approval] = await sql<Approval[]>`${selectApprovals(sql, app)} and a.id = ${id}`
  if (!approval) throw notFound('approval')
  return approval
}

export interface Answerer {
  app: string
  /** Set when the answer comes from an end user, who may only answer what is theirs to answer. */
  endUser?: string | undefined
  idempotencyKey?: string | undefined
}

export async function answerApproval(
  log: Log,
  id: string,
  answer: ApprovalAnswer,
  { app, endUser, idempotencyKey }: Answerer,
): Promise<Approval> {
  const approval = await getApproval(log, app, id)
  if (endUser !== undefined && approval.userId !== endUser) throw notFound('approval')
  if (endUser !== undefined && approval.by !== 'user') {
    throw new Problem('forbidden', 'This call needs the approval of an operator.')
  }

  const { approved, reason } = answer
  const decidedBy = endUser ?? answer.decidedBy
  const repeatable = { key: idempotencyKey, request: [id, answer] }
  await answerRun(log, { app, id: approval.runId }, repeatable, (progress) => {
    const open = progress.approvals.find((each) => each.id === approval.id)
    if (approval.status === 'expired') throw new Problem('conflict', 'This approval has expired.')
    if (!open)
      throw new Problem(
        'conflict',
        'This approval has already been answered, or its run has ended.',
      )
    return resolutionDrafts(progress, open, approved ? 'approved' : 'denied', { reason, decidedBy })
  })
  return getApproval(log, app, id)
}
