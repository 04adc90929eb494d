import { isDeepStrictEqual } from 'node:util'
import { type JsonObject, Problem } from '@runlore/contracts'
import { findStream, type Log } from '@runlore/log'
import {
  changeSessionState,
  findMessages,
  getSession,
  scopeOfKey,
  type SessionAddress,
  stateDrafts,
} from '@runlore/sessions'
import { type Answers, awaitedAnswers, giveAnswers, readOpenTree, waitsForUser } from './answer.ts'
import { type Chat, ifShown } from './end-user.ts'
import type { Narrated } from './narrate.ts'
import { type ChatServices, startTurn, type TurnRequest } from './start-turn.ts'
import { findOpenRun } from './turns.ts'

export type { Answers } from './answer.ts'
export type { ClientMessage, TurnRequest } from './start-turn.ts'

export interface ChatRequest {
  answers: Answers
  /** If the history ends with a message of the user's. */
  turn?: TurnRequest | undefined
  /** The run whose reply the history ends with, if it does. */
  continues?: string | undefined
  /** The client's copy of the session's own keys. It is written if the request moves anything. */
  state?: JsonObject | undefined
}

export interface ChatOutcome extends Omit<Narrated, 'runId'> {
  /** The run to follow, if there is one. */
  runId: string | undefined
  /** `record`: a person answers the chat, so its message has started no run. */
  did: 'start' | 'steer' | 'answer' | 'record' | 'nothing'
  /** The session's own keys. Changes after `version` are not in it. */
  state: JsonObject
  version: number
}

/** Does what is new in a request that resends a whole chat: its answers, then its last message. */
export async function converse(
  services: ChatServices,
  chat: Chat,
  request: ChatRequest,
): Promise<ChatOutcome> {
  const { log } = services
  const { turn } = request
  const [before, firstId] = await Promise.all([ownState(log, chat), findOpenRun(log, chat)])
  const openId = await ifShown(log, chat, firstId)
  const isBehind = (runId: string | undefined): boolean => (firstId ?? runId) !== runId
  const delta = changesTo(before.state, request.state ?? {})
  const after = { state: { ...before.state, ...delta }, version: before.version }

  const open = openId === undefined ? [] : await readOpenTree(log, openId)
  const answers = awaitedAnswers(open, request.answers)
  const answered = answers.approvals.length + answers.results.length > 0
  if (answered) {
    if (Object.keys(delta).length > 0) await changeSessionState(log, chat, { delta })
    await giveAnswers(services, chat, answers)
  }

  let runId = answered ? openId : undefined
  if (turn) {
    // A user who writes on instead of answering would otherwise wait for ever.
    const abandons = !answered && open.some(waitsForUser)
    const run = { ...turn.run, ifBusy: turn.run.ifBusy ?? (abandons ? 'interrupt' : undefined) }
    const along = answered ? [] : stateDrafts(delta, {})
    const started = await startTurn(services, chat, { ...turn, run }, along)
    if (started.runId && !started.repeated) {
      const did = started.runId === openId ? 'steer' : 'start'
      const overtakes = answered && !turn.run.ifBusy ? openId : undefined
      return { runId: started.runId, did, isBehind: isBehind(started.runId), overtakes, ...after }
    }
    runId ??= started.runId
    if (!runId) return { runId, did: 'record', ...(started.repeated ? before : after) }
  }
  if (answered) return { runId, did: 'answer', ...after }
  runId ??= (await ifShown(log, chat, await liveRun(log, chat, request.continues))) ?? openId
  return { runId, did: 'nothing', isBehind: isBehind(runId), ...before }
}

/** `user:` and `app:` keys are neither shown to a chat's client nor taken from it. */
function ownEntries(state: JsonObject): [string, JsonObject[string]][] {
  return Object.entries(state).filter(([key]) => scopeOfKey(key) === 'session')
}

function changesTo(stored: JsonObject, sent: JsonObject): JsonObject {
  return Object.fromEntries(
    ownEntries(sent).filter(([key, value]) => !isDeepStrictEqual(stored[key], value)),
  )
}

async function ownState(log: Log, chat: Chat): Promise<Pick<ChatOutcome, 'state' | 'version'>> {
  if (chat.token) return { state: {}, version: 0 }
  const { state, version } = await getSession(log, chat).catch((error: unknown) => {
    if (error instanceof Problem && error.code === 'not_found') return { state: {}, version: 0 }
    throw error
  })
  return { state: Object.fromEntries(ownEntries(state)), version }
}

/** A run's id comes from the client, so it counts only if that run is in this transcript. */
async function liveRun(
  log: Log,
  address: SessionAddress,
  runId: string | undefined,
): Promise<string | undefined> {
  const stream = runId && (await findStream(log.sql, address))
  if (!stream) return undefined
  const known = await findMessages(log, stream.id, [runId])
  const isLive = known.some((each) => each.eventId === runId && !each.replaced && !each.erased)
  return isLive ? runId : undefined
}
