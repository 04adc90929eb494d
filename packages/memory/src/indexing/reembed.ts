import { setTimeout as sleep } from 'node:timers/promises'
import { SetupError } from '@runlore/contracts'
import { allOf } from '@runlore/log'
import { backoffMs } from '@runlore/outbox'
import type { MemoryServices } from '../services.ts'
import { userOf } from '../user.ts'
import { askDimensions, embedBatch } from './embed-items.ts'
import { indexWaiting } from './index-waiting.ts'

const MAX_FAILURES = 8

export interface ReembedRequest {
  model: string
  app?: string | undefined
  /** Deletes each user's and space's vectors of other models, once theirs under this one are complete. */
  dropOthers?: boolean | undefined
  onProgress?: (done: { users: number; embedded: number }) => void
}

/** Gives every item a vector under a model. It can be interrupted, and goes on where it stopped. */
export async function reembed(
  services: MemoryServices,
  { model, app, dropOthers, onProgress }: ReembedRequest,
): Promise<{ model: string; users: number; embedded: number }> {
  const { sql } = services.log
  const dimensions = await askDimensions(services, { model })
  if (typeof dimensions !== 'number') throw new SetupError(dimensions.message)

  const done = { users: 0, embedded: 0 }
  for (let after: string | undefined; ;) {
    const users: { id: string; app: string; userId: string | null }[] = await sql`
      select s.id, s.app, s.user_name as user_id
      from runlore.memory_users u join runlore.streams s on s.id = u.stream_id
      where ${allOf(sql, [
        sql`not s.erased and runlore.scope_of(s.app) = ''`,
        app && sql`s.app = ${app}`,
        after && sql`u.stream_id > ${after}`,
      ])}
      order by u.stream_id limit 100`
    if (users.length === 0) return { model, ...done }

    for (const { id, ...owner } of users) {
      const user = userOf(owner)
      await indexWaiting(services.log, user ?? { spaceId: id })
      await sql`
        delete from runlore.vector_spaces
        where stream_id = ${id} and model = ${model} and dimensions <> ${dimensions}`
      for await (const embedded of backfill(
        services.billedTo({ app: owner.app, ...user, owner: id, agents: [] }),
        id,
        model,
      )) {
        done.embedded += embedded
        onProgress?.(done)
      }
      if (dropOthers)
        await sql`delete from runlore.vector_spaces where stream_id = ${id} and model <> ${model}`
      if (user) done.users++
      after = id
    }
  }
}

async function* backfill(
  services: MemoryServices,
  streamId: string,
  model: string,
): AsyncGenerator<number> {
  for (let failures = 0; ;) {
    const outcome = await embedBatch(services, { streamId, model })
    if ('failure' in outcome) {
      const { retryable, retryAfterMs = 0, message } = outcome.failure
      if (!retryable || ++failures > MAX_FAILURES) {
        throw new SetupError(
          `${message} Nothing is lost: run the command again to go on from here.`,
        )
      }
      await sleep(Math.max(retryAfterMs, backoffMs(failures, 500, 30_000)))
    } else if (outcome.more) {
      failures = 0
      yield outcome.embedded
    } else {
      return
    }
  }
}
