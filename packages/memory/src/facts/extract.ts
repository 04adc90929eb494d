import { cutText, type EventData, textOf } from '@runlore/contracts'
import { type Draft, draft, type Log } from '@runlore/log'
import { defineHandler, type Delivery, type Handler } from '@runlore/outbox'
import { contentOf, type MessageRow, readMessages, selectMessages } from '@runlore/sessions'
import type { UserAddress } from '@runlore/sessions'
import { askModel } from '../ask-model.ts'
import { normalize } from '../normalize.ts'
import type { MemoryServices } from '../services.ts'
import { checkStatement, type Statement } from './check-statement.ts'
import { EXTRACTION_INSTRUCTIONS, factsSchema, readFactsReply } from './extraction-prompt.ts'
import { activeFacts } from './read.ts'
import { extractable } from './vocabulary.ts'

export const EXTRACT_HANDLER = 'memory.extract'

const EARLIER_TURNS = 4
const EARLIER_TURN_CHARS = 1000
const CURRENT_FACTS = 100
/** A message longer than this is a pasted document. Its two ends are where the user speaks. */
const MESSAGE_CHARS = 12_000

type Said = MessageRow & { text: string }

interface Extraction {
  statements: Draft[]
  report: EventData<'memory.extracted'>
  /** Everything that the model was shown. If any of it is erased meanwhile, nothing is written. */
  shown: string[]
}

export function extractHandler(services: MemoryServices): Handler {
  return defineHandler({
    name: EXTRACT_HANDLER,
    on: ['memory.extraction_requested'],
    lane: 'memory',
    async handle(delivery) {
      const { id, app, userId } = delivery.event
      if (userId === null) return
      const user = { app, userId }
      for (;;) {
        const said = await delivery.read(() => unextracted(services.log, user, delivery))
        if (said.length === 0) return
        const { statements, report, shown } = await extract(services, user, said, delivery)
        const done = draft('memory.extracted', report, null, {
          causeId: id,
          completes: EXTRACT_HANDLER,
        })
        const result = await delivery.commit(
          { stream: user, guard: { sources: shown }, events: [...statements, done] },
          { status: 'done' },
        )
        if (result.status === 'committed') return
      }
    },
  })
}

async function unextracted(
  log: Log,
  { app, userId }: UserAddress,
  { event }: Delivery<'memory.extraction_requested'>,
): Promise<Said[]> {
  const wanted = await log.sql<{ id: string }[]>`
    select id from unnest(${event.data.messageIds}::uuid[]) wanted (id)
    where not exists (
      select from runlore.extracted_messages x join runlore.streams u on u.id = x.stream_id
      where u.app = ${app} and u.user_name = ${userId} and u.session_name = ''
        and x.message_id = wanted.id
    )`
  const messages = await readMessages(
    log,
    wanted.map(({ id }) => id),
  )
  return messages.filter((message) => message.role === 'user').map(withText)
}

function withText(message: MessageRow): Said {
  return { ...message, text: textOf(contentOf(message)) }
}

async function extract(
  services: MemoryServices,
  user: UserAddress,
  said: Said[],
  delivery: Delivery<'memory.extraction_requested'>,
): Promise<Extraction> {
  const messageIds = said.map(({ id }) => id)
  const models = services.modelsFor(delivery.event.data.agent)
  const vocabulary = extractable(services.vocabulary)
  const nothing = { statements: [], shown: messageIds }
  // Without a model the messages are not marked, so that they can be extracted once there is one.
  if (models.length === 0) return { ...nothing, report: { messageIds: [], stated: 0, dropped: {} } }
  const candidates = said.filter((message) => message.text.trim())
  if (candidates.length === 0 || vocabulary.size === 0) {
    return { ...nothing, report: { messageIds, stated: 0, dropped: {} } }
  }

  const [facts, earlier] = await delivery.read(() =>
    Promise.all([
      activeFacts(services.log, user, CURRENT_FACTS),
      earlierTurns(services.log, candidates),
    ]),
  )
  const answer = await askModel(services.models, {
    models,
    instructions: EXTRACTION_INSTRUCTIONS,
    document: {
      vocabulary: Array.from(vocabulary, ([key, { extract: _, ...entry }]) => ({ key, ...entry })),
      currentFacts: facts
        .filter(({ key }) => vocabulary.has(key))
        .map(({ key, value }) => ({ key, value })),
      earlierTurns: earlier.map(({ role, text }) => ({
        role,
        text: bothEnds(text, EARLIER_TURN_CHARS),
      })),
      newMessages: candidates.map(({ text, saidAt }) => ({
        at: saidAt,
        text: bothEnds(text, MESSAGE_CHARS),
      })),
    },
    schema: factsSchema(vocabulary),
    read: readFactsReply,
    signal: delivery.signal,
  })

  const dropped: Record<string, number> = {}
  const kept = new Map<string, Statement<Said>>()
  for (const candidate of answer.value) {
    const checked = checkStatement(candidate, vocabulary, candidates)
    if (typeof checked === 'string') dropped[checked] = (dropped[checked] ?? 0) + 1
    else for (const each of checked) kept.set(identityOf(each), each)
  }
  const { model, usage } = answer
  return {
    statements: Array.from(kept.values(), (each) =>
      statementDraft(each, earlier, delivery.event.id),
    ),
    report: { messageIds, stated: kept.size, dropped, model, usage },
    shown: [...messageIds, ...earlier.map(({ id }) => id), ...facts.map(({ id }) => id)],
  }
}

function identityOf({ source, op, key, value }: Statement<Said>): string {
  return JSON.stringify([source.id, op, key, normalize(value)])
}

/** The turns before the first new message, and the replies between the new ones. */
async function earlierTurns({ sql }: Log, said: Said[]): Promise<Said[]> {
  const last = said.at(-1) as Said
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)}
      and m.stream_id = ${last.streamId}
      and (m.turn, m.seq) < (${last.turn}::integer, ${last.place}::integer)
      and m.role in ('user', 'assistant') and m.event_id <> all (${said.map(({ id }) => id)}::uuid[])
      and m.memory <> 'none'
    order by m.turn desc, m.seq desc limit ${EARLIER_TURNS + said.length - 1}`
  return rows
    .map(withText)
    .filter(({ text }) => text)
    .reverse()
}

function statementDraft(statement: Statement<Said>, earlier: Said[], causeId: string): Draft {
  const { op, key, holds, importance, value, quote, offset, source } = statement
  const normalized = normalize(value)
  const mentions = (message: Said): boolean => normalize(message.text).includes(normalized)
  // After "yes, that one" the value comes from an earlier turn, and must go if that is erased.
  const lenders = mentions(source) ? [] : earlier.filter(mentions)
  const sources = [source.id, ...lenders.map(({ id }) => id)]
  return draft(
    'memory.stated',
    { op, key, holds, importance, saidAt: source.saidAt, order: [source.seq, offset], sources },
    { value, normalized, quote },
    { causeId },
  )
}

function bothEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const tail = text.slice(-maxChars / 2).replace(/^[\udc00-\udfff]/, '')
  return `${cutText(text, maxChars / 2)} […] ${tail}`
}
