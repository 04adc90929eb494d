import { Readable } from 'node:stream'
import { newId } from '@runlore/log'
import { exportData, importData } from '../../packages/accounts/src/index.ts'
import { userPath } from '../support/client.ts'
import type { World } from '../support/world.ts'

type Node = Pick<World, 'log' | 'sql' | 'post'>

export async function exported({ log }: Node, userId?: string) {
  return (await Array.fromAsync(exportData(log, { app: 'default', userId }))).join('')
}

export function imported({ log }: Node, file: string | Buffer, app?: string) {
  return importData(log, Readable.from([Buffer.from(file)]), { app })
}

export const linesOf = (file: string) => file.trimEnd().split('\n')

/** All of the log, with contents as they are stored. */
export async function logOf({ sql }: Node) {
  const rows = await sql`
    select s::text as stream, e::text as event
    from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
    order by s.id, e.seq`
  return [...rows]
}

export function say(node: Node, sessionId: string, messages: object[], more: object = {}) {
  return node.post(`${userPath('ann')}/sessions/${sessionId}/messages`, {
    memory: 'none',
    messages: messages.map((message) => ({ role: 'user', ...message })),
    ...more,
  })
}

export async function stored({ sql }: Node, text: string) {
  return (await sql`select from runlore.contents where content::text like ${`%${text}%`}`).length
}

/** What erasure leaves in the log of the events that hold this text. */
export async function eraseText({ sql }: Node, text: string) {
  await sql`
    with gone as (
      delete from runlore.contents where content::text like ${`%${text}%`} returning event_id
    )
    insert into runlore.tombstones (target, erasure_id) select event_id, ${newId()} from gone`
}

/** What erasure leaves in the log of one of Ann's sessions, or with '' of her own stream. */
export async function eraseStream({ sql }: Node, sessionId: string) {
  await sql`
    with gone as (
      update runlore.streams set erased = true, user_name = null, session_name = null
      where user_name = 'ann' and session_name = ${sessionId} returning id
    ),
    emptied as (
      delete from runlore.contents
      where event_id in (select e.id from runlore.events e join gone on gone.id = e.stream_id)
    )
    insert into runlore.tombstones (target, erasure_id) select id, ${newId()} from gone`
}
