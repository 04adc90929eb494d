import type { MemoryStatus } from '@runlore/contracts'
import type { UserAddress } from '@runlore/sessions'
import { EXTRACT_HANDLER } from './facts/extract.ts'
import type { MemoryServices } from './services.ts'
import { userStream } from './user.ts'

/** How far memory has got with what the user said, in messages and items. */
export async function memoryStatus(
  { log: { sql }, embeddingModel }: MemoryServices,
  user: UserAddress,
): Promise<MemoryStatus> {
  const { app, userId } = user
  const [status] = await sql<[MemoryStatus]>`
    with queue as (
      select count(*) as items from runlore.index_queue
      where user_key = runlore.user_key(${app}, ${userId})
    ),
    extraction as (
      select o.status = 'dead' as dead, jsonb_array_length(e.data->'messageIds') as messages
      from runlore.outbox o
      join runlore.events e on e.id = o.event_id
      join runlore.streams s on s.id = e.stream_id
      where o.status not in ('done', 'discarded') and o.app = ${app}
        and o.handler = ${EXTRACT_HANDLER}
        and s.user_name = ${userId}
    )
    select
      queue.items as awaiting_indexing,
      (select coalesce(sum(messages), 0) from extraction where not dead) as awaiting_extraction,
      case when ${embeddingModel === undefined} then 0 else queue.items
        + runlore.count_unembedded(own.id, ${embeddingModel ?? ''}, null) end as awaiting_embedding,
      (select count(*) from runlore.extracted_messages where stream_id = own.id) as extracted,
      (select coalesce(sum(messages), 0) from extraction where dead) as failed_extraction,
      (
        select coalesce(json_object_agg(reason, count), '{}') from (
          select dropped.key as reason, sum(dropped.value::integer) as count
          from runlore.events e, jsonb_each_text(e.data->'dropped') dropped
          where e.stream_id = own.id and e.type = 'memory.extracted' group by 1
        ) reasons
      ) as dropped
    from queue, (select ${userStream(sql, user)} as id) own`
  return status
}
