import { type EventContent, invalidField, type Problem } from '@runlore/contracts'
import type { Reading } from '@runlore/documents'
import {
  type Draft,
  draft,
  encodeCommit,
  type Log,
  newId,
  perLog,
  type Queryable,
} from '@runlore/log'
import { indexSpace } from '../indexing/index-waiting.ts'
import { createTurns } from '../turns.ts'
import type { DocumentRef } from './read.ts'

/** Each event of a commit costs as much as the whole commit is long. */
const PASSAGES_PER_COMMIT = 50

interface Version {
  content: EventContent<'document.stored'>
  passages: Reading['passages']
  fileId: string | undefined
}

export function missingFile(): Problem {
  return invalidField('fileId', 'there is no such file')
}

export async function findVersion(
  sql: Queryable,
  { app, space, id }: DocumentRef,
): Promise<{ id: string; digest: string } | undefined> {
  const [version] = await sql<{ id: string; digest: string }[]>`
    select e.id, e.content->>'digest' as digest
    from runlore.streams s join runlore.documents d on d.stream_id = s.id
    cross join lateral (select * from runlore.readable_events where id = d.event_id limit 1) e
    where s.app = ${app} and s.space_name = ${space} and d.name = ${id} and not e.erased`
  return version
}

/** So that writers to one space wait here, and not each with a connection. */
const turns = perLog(createTurns)

/** One transaction stores it, indexes it and retires the last, so no search sees a part of that. */
export async function storeVersion(log: Log, ref: DocumentRef, version: Version): Promise<void> {
  await turns(log)(JSON.stringify([ref.app, ref.space]), () =>
    log.patient.sql.begin(async (sql) => {
      const spaceId = await lockSpace(sql, ref, version.fileId)
      const old = await findVersion(sql, ref)
      if (old?.digest === version.content.digest) return
      const [retired] = old
        ? await sql<{ kept: string[] }[]>`
            select to_json(runlore.erase_version(${spaceId}, ${old.id})) as kept`
        : []

      const id = newId()
      for (const events of commitsOf(version, id, retired?.kept ?? [])) {
        const commit = encodeCommit({ stream: { id: spaceId }, events })
        await sql`select runlore.commit(${`[${commit}]`}::text::jsonb)`
      }
      await indexSpace(sql, spaceId)
      if (old) await sql`select runlore.hand_down_vectors(${spaceId}, ${old.id}, ${id})`
    }),
  )
}

/** The file's stream is held too, so that an erasure of the file comes wholly before or after. */
async function lockSpace(sql: Queryable, ref: DocumentRef, fileId?: string): Promise<string> {
  // If this process goes silent, the server must not hold the space for it.
  await sql`set local idle_in_transaction_session_timeout = '30s'`
  if (fileId !== undefined) {
    await sql`
      select from runlore.streams
      where id = (select stream_id from runlore.events where id = ${fileId}) for share`
    const files = await sql`select from runlore.readable_files(${ref.app}, array[${fileId}::uuid])`
    if (files.length === 0) throw missingFile()
  }
  const [{ id }] = await sql<[{ id: string }]>`
    select id from runlore.lock_space(${ref.app}, ${ref.space})`
  return id
}

function* commitsOf(version: Version, id: string, kept: string[]): Generator<Draft[]> {
  const { content, passages, fileId } = version
  const { id: documentId, title, url } = content
  const sources = fileId === undefined ? undefined : [fileId]
  const data = { passages: passages.length, files: sources, sources, ...(kept[0] && { kept }) }
  yield [draft('document.stored', data, content, { id })]
  for (let from = 0; from < passages.length; from += PASSAGES_PER_COMMIT) {
    yield passages
      .slice(from, from + PASSAGES_PER_COMMIT)
      .map(({ page, heading, text }) =>
        draft(
          'passage.stored',
          { page, sources },
          { documentId, title, url, heading, text },
          { causeId: id },
        ),
      )
  }
}
