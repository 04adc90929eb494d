import { type EventData, NOTE } from '@runlore/contracts'
import { type Draft, draft, type Log } from '@runlore/log'
import { defineHandler, type Delivery, type Handler } from '@runlore/outbox'
import { type MessageRow, selectMessages, type UserAddress } from '@runlore/sessions'
import { authorOf } from '../indexing/item-text.ts'
import {
  bothEnds,
  localTimeOf,
  readSaid,
  type Said,
  unlessErasedMeanwhile,
  withText,
} from '../said.ts'
import type { MemoryServices } from '../services.ts'
import { userOf, userStream } from '../user.ts'
import { askForFacts } from './ask-for-facts.ts'
import { mayHoldFact } from './gate.ts'
import { NOTES_SHOWN, relatedNotes } from './notes.ts'
import { activeFacts } from './read.ts'
import { type Known, toStatements } from './statements.ts'
import { extractable, isOpen } from './vocabulary.ts'

export const EXTRACT_HANDLER = 'memory.extract'

const EARLIER_TURNS = 4
const EARLIER_TURN_CHARS = 1000
const CURRENT_FACTS = 100
const INTERRUPTED_INPUTS = 19
const MESSAGE_CHARS = 12_000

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
      const { id, runId, data } = delivery.event
      const user = userOf(delivery.event)
      if (!user) return
      const cutOff = runId ? await delivery.read(() => interruptedInputs(services.log, runId)) : []
      const messageIds = [...cutOff, ...data.messageIds]
      for (;;) {
        const said = await delivery.read(() => unextracted(services.log, user, messageIds))
        if (said.length === 0) return
        const extraction = await extract(services, user, said, delivery)
        if (!extraction) continue
        const { statements, report, shown } = extraction
        const done = draft('memory.extracted', report, null, {
          causeId: id,
          completes: EXTRACT_HANDLER,
        })
        const guard = { recallable: shown, unextracted: report.messageIds }
        // An input that was interrupted before its run started is not in the index yet.
        const indexing = draft('memory.index_requested', { messageIds: cutOff }, null)
        const events = [...statements, ...(cutOff.length > 0 ? [indexing] : []), done]
        const result = await delivery.commit({ stream: user, guard, events }, { status: 'done' })
        if (result.status === 'committed') return
      }
    },
  })
}

/** The inputs that were interrupted since the last run that succeeded before this one. */
async function interruptedInputs({ sql }: Log, runId: string): Promise<string[]> {
  const earlier = await sql<{ inputs: string[]; status: string; wanted: boolean }[]>`
    select to_json(runlore.inputs_of(r.id)) as inputs, r.status,
      -- A run that never started has not said whether it has memory, but its agent's next one has.
      ending.data->>'reason' = 'interrupted' and coalesce(r.memory, r.agent = this.agent) as wanted
    from runlore.runs this
    cross join lateral (
      select * from runlore.runs other
      where stream_id = this.stream_id and first_seq < this.first_seq and runlore.is_turn(other)
      order by first_seq desc limit ${INTERRUPTED_INPUTS}
    ) r
    join runlore.events ending on ending.id = r.end_event_id
    where this.id = ${runId}
    order by r.first_seq`
  const since = earlier.findLastIndex(({ status }) => status === 'succeeded') + 1
  return earlier.slice(since).flatMap(({ inputs, wanted }) => (wanted ? inputs : []))
}

async function unextracted(log: Log, user: UserAddress, messageIds: string[]): Promise<Said[]> {
  const wanted = await log.sql<{ id: string }[]>`
    select id from unnest(${messageIds}::uuid[]) wanted (id)
    where not exists (
      select from runlore.extracted_messages
      where stream_id = ${userStream(log.sql, user)} and message_id = wanted.id
    )`
  const said = await readSaid(
    log,
    wanted.map(({ id }) => id),
  )
  return said.filter((message) => message.role === 'user')
}

/** Undefined if it has to start again. */
async function extract(
  services: MemoryServices,
  user: UserAddress,
  said: Said[],
  delivery: Delivery<'memory.extraction_requested'>,
): Promise<Extraction | undefined> {
  const { log } = services
  const messageIds = said.map(({ id }) => id)
  const models = services.modelsFor(delivery.event.data.agent)
  const vocabulary = extractable(services.vocabulary)
  const nothing = { statements: [], shown: messageIds }
  // Without a model the messages are not marked, so that they can be extracted once there is one.
  if (models.length === 0) return { ...nothing, report: { messageIds: [], stated: 0, dropped: {} } }
  const candidates = said.filter((message) => mayHoldFact(message.text))
  if (candidates.length === 0 || vocabulary.size === 0) {
    return { ...nothing, report: { messageIds, stated: 0, dropped: {} } }
  }

  const [facts, earlier, written] = await delivery.read(() =>
    Promise.all([
      currentFacts(services, user, candidates),
      earlierTurns(log, candidates),
      writtenFrom(log, messageIds),
    ]),
  )
  const shown = [...messageIds, ...[...earlier, ...facts].map(({ id }) => id)]
  const asking = askForFacts(services.models, {
    models,
    vocabulary,
    currentFacts: facts
      .filter(({ key }) => vocabulary.has(key))
      .map(({ id, key, value }) => ({ ...(isOpen(vocabulary.get(key)) && { id }), key, value })),
    earlierTurns: earlier.map(({ role, text }) => ({
      role,
      text: bothEnds(text, EARLIER_TURN_CHARS),
    })),
    newMessages: candidates.map((message) => ({
      at: localTimeOf(message),
      author: authorOf(message),
      text: bothEnds(message.text, MESSAGE_CHARS),
    })),
    signal: delivery.signal,
  })

  const answer = await unlessErasedMeanwhile(log, shown, asking)
  if (!answer) return undefined

  const known = { vocabulary, said: candidates, earlier, facts, written }
  const { statements, dropped } = await delivery.read(() =>
    toStatements(log, user, answer.value, known),
  )
  const { model, usage } = answer
  return {
    statements: statements.map((each) => ({ ...each, causeId: delivery.event.id })),
    report: { messageIds, stated: statements.length, dropped, model, usage },
    shown,
  }
}

/** With all the notes of a user who has few, and else with the latest and the related ones. */
async function currentFacts(
  services: MemoryServices,
  user: UserAddress,
  said: Said[],
): Promise<Known['facts']> {
  const facts = await activeFacts(services, user, { facts: CURRENT_FACTS, notes: NOTES_SHOWN })
  if (facts.filter(({ key }) => key === NOTE).length < NOTES_SHOWN) return facts
  const related = await relatedNotes(
    services.log,
    user,
    said.map(({ text }) => text),
  )
  return [...facts, ...related.filter((note) => !facts.some(({ id }) => id === note.id))]
}

/** What has been stated from these messages already, as by the `remember` tool. */
function writtenFrom({ sql }: Log, messageIds: string[]): Promise<Known['written']> {
  return sql`
    select e.id, l.source_id, e.data->>'key' as key, e.content->>'value' as value
    from runlore.lineage l join runlore.readable_events e on e.id = l.item_id
    where l.source_id = any (${messageIds}::uuid[]) and e.type = 'memory.stated' and not e.erased`
}

/** The turns before the first new message, and the replies between the new ones. */
async function earlierTurns({ sql }: Log, said: Said[]): Promise<Said[]> {
  const last = said.at(-1) as Said
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)}
      and m.stream_id = ${last.streamId}
      and (m.turn, m.seq) < (${last.turn}::integer, ${last.place}::integer)
      and m.role in ('user', 'assistant')
      and m.event_id <> all (${said.map(({ id }) => id)}::uuid[])
      and (
        m.memory <> 'none'
        or exists (select from runlore.index_queue where event_id = m.event_id)
        or exists (select from runlore.memory_items where event_id = m.event_id)
      )
      and runlore.may_recall(m.event_id)
    order by m.turn desc, m.seq desc limit ${EARLIER_TURNS + said.length - 1}`
  return rows
    .map(withText)
    .filter(({ text }) => text)
    .reverse()
}
