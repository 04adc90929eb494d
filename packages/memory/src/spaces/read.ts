import {
  callerIdSchema,
  type Document,
  type DocumentQuery,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  type Space,
  toPage,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log } from '@runlore/log'
import type { MemoryServices } from '../services.ts'

export interface SpaceRef {
  app: string
  space: string
}

export interface DocumentRef extends SpaceRef {
  id: string
}

/** The streams of those of these spaces that exist. */
export async function findSpaces({ sql }: Log, app: string, names: string[]): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select id from runlore.streams where app = ${app} and space_name = any (${names}::text[])
    order by array_position(${names}::text[], space_name)`
  return rows.map(({ id }) => id)
}

export async function requireSpace(log: Log, { app, space }: SpaceRef): Promise<string> {
  const [id] = await findSpaces(log, app, [space])
  if (!id) throw notFound('space')
  return id
}

/** The id of the document's version that is in force. */
export async function requireDocument({ sql }: Log, ref: DocumentRef): Promise<string> {
  const [document] = await sql<{ eventId: string }[]>`
    select d.event_id from runlore.streams s join runlore.documents d on d.stream_id = s.id
    where s.app = ${ref.app} and s.space_name = ${ref.space} and d.name = ${ref.id}`
  if (!document) throw notFound('document')
  return document.eventId
}

/** Of the space `s`, or of one document, given how many of its passages are not indexed. */
function awaiting(services: MemoryServices, unindexed: Fragment, document: Fragment): Fragment {
  const { log, embeddingModel = null } = services
  return log.sql`
    ${unindexed} as awaiting_indexing,
    case when ${embeddingModel}::text is null then 0
      else ${unindexed} + runlore.count_unembedded(s.id, ${embeddingModel}, ${document})
    end as awaiting_embedding`
}

function selectSpaces(services: MemoryServices, app: string): Fragment {
  const { sql } = services.log
  return sql`
    select
      s.space_name as name, held.documents, held.passages,
      ${awaiting(services, sql`queue.items`, sql`null`)}, s.created_at, s.updated_at
    from runlore.streams s
    cross join lateral (
      select count(*) as documents, coalesce(sum(passages), 0) as passages
      from runlore.documents where stream_id = s.id
    ) held
    cross join lateral (
      select count(*) as items from runlore.index_queue
      where user_key = runlore.owner_key(s) and runlore.may_recall(event_id)
    ) queue
    where s.app = ${app} and s.space_name is not null`
}

/** By name. */
export async function listSpaces(
  services: MemoryServices,
  app: string,
  { limit, cursor }: PageRequest,
): Promise<Page<Space>> {
  const spaces = await services.log.sql<Space[]>`
    ${selectSpaces(services, app)} and s.space_name > ${readCursor(cursor, callerIdSchema) ?? ''}
    order by s.space_name limit ${limit + 1}`
  return toPage(spaces, limit, ({ name }) => name)
}

export async function getSpace(services: MemoryServices, ref: SpaceRef): Promise<Space> {
  const [space] = await services.log.sql<Space[]>`
    ${selectSpaces(services, ref.app)} and s.space_name = ${ref.space}`
  if (!space) throw notFound('space')
  return space
}

type DocumentRow = Omit<Document, 'text'> & { text: string | null }

function selectDocuments(services: MemoryServices, ref: SpaceRef, withText: boolean): Fragment {
  const { sql } = services.log
  const unindexed = sql`(d.passages - (select count(*) from runlore.memory_items where document_id = e.id))`
  return sql`
    select
      d.name as id, s.space_name as space, said."mediaType", said.title, said.url,
      coalesce(said.metadata, '{}') as metadata, e.data->'files'->>0 as file_id,
      case when ${withText} then said.text end as text, d.passages,
      ${awaiting(services, unindexed, sql`e.id`)}, e.at as updated_at
    from runlore.streams s
    join runlore.documents d on d.stream_id = s.id
    cross join lateral (select * from runlore.readable_events where id = d.event_id limit 1) e
    cross join json_to_record(e.content)
      as said ("mediaType" text, title text, url text, metadata json, text text)
    where s.app = ${ref.app} and s.space_name = ${ref.space} and not e.erased`
}

function toDocument({ text, ...document }: DocumentRow): Document {
  return text === null ? document : { ...document, text }
}

/** By id. */
export async function listDocuments(
  services: MemoryServices,
  ref: SpaceRef,
  { limit, cursor, prefix }: DocumentQuery,
): Promise<Page<Document>> {
  const { sql } = services.log
  const after = readCursor(cursor, callerIdSchema)
  const spaceId = await requireSpace(services.log, ref)
  const rows = await sql<DocumentRow[]>`
    ${selectDocuments(services, ref, false)} and ${allOf(sql, [
      sql`d.stream_id = ${spaceId}`,
      after && sql`d.name > ${after}`,
      prefix && sql`d.name >= ${prefix} and starts_with(d.name, ${prefix})`,
    ])}
    order by d.name limit ${limit + 1}`
  return toPage(rows.map(toDocument), limit, ({ id }) => id)
}

export async function getDocument(
  services: MemoryServices,
  ref: DocumentRef,
  { withText = true } = {},
): Promise<Document> {
  const [row] = await services.log.sql<DocumentRow[]>`
    ${selectDocuments(services, ref, withText)} and d.name = ${ref.id}`
  if (!row) throw notFound('document')
  return toDocument(row)
}
