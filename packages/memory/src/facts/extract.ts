import { type EventData, NOTE } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import { defineHandler, type Delivery, type Handler } from '@runlore/outbox'
import type { UserAddress } from '@runlore/sessions'
import { authorOf } from '../indexing/item-text.ts'
import { bothEnds, localTimeOf, type Said, unlessErasedMeanwhile } from '../said.ts'
import type { MemoryServices } from '../services.ts'
import { userOf } from '../user.ts'
import { askForFacts } from './ask-for-facts.ts'
import { earlierTurns, interruptedInputs, unextracted, writtenFrom } from './extraction-inputs.ts'
import { mayHoldFact } from './gate.ts'
import { NOTES_SHOWN, relatedNotes } from './notes.ts'
import { activeFacts } from './read.ts'
import { type Known, toStatements } from './statements.ts'
import { extractable, isOpen } from './vocabulary.ts'

export const EXTRACT_HANDLER = 'memory.extract'

const EARLIER_TURN_CHARS = 1000
const CURRENT_FACTS = 100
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
      writtenFrom(log, { messageIds }),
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
