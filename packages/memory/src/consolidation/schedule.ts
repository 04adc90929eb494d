import { messageOf, SetupError } from '@runlore/contracts'
import { draft, type Log } from '@runlore/log'
import { Cron } from 'croner'
import { derivedId } from '../derived-id.ts'

export function readSchedule(expression: string): Cron {
  try {
    return new Cron(expression, { timezone: 'UTC' })
  } catch (error) {
    throw new SetupError(`memory.consolidation is not a cron expression: ${messageOf(error)}`)
  }
}

/**
 * Requests a consolidation for each user who has been active since their last one. Any number of
 * workers may do this for the same night, and one that was down that night does it when it is back.
 */
export async function requestDueConsolidations(
  log: Log,
  scope: string,
  due: Date,
  signal: AbortSignal,
): Promise<void> {
  const { sql } = log
  while (!signal.aborted) {
    const users = await sql<{ id: string }[]>`
      select s.id from runlore.memory_users u join runlore.streams s on s.id = u.stream_id
      where u.consolidated_at < ${due} and u.active_at >= u.consolidated_at and s.kind = 'user'
        and runlore.scope_of(s.app) = ${scope}
      limit 500`
    if (users.length === 0) return
    await Promise.all(
      users.map(({ id }) => {
        const options = { id: derivedId(due.getTime(), 'consolidation', id) }
        return log.commit({
          stream: { id },
          events: [draft('memory.consolidation_requested', {}, null, options)],
        })
      }),
    )
    await sql`
      update runlore.memory_users set consolidated_at = greatest(runlore.now(), ${due})
      where stream_id = any (${users.map(({ id }) => id)}::uuid[])`
  }
}
