import { isDeepStrictEqual } from 'node:util'
import {
  type Input,
  invalidField,
  type JsonObject,
  type Limits,
  type NewMessage,
  notFound,
  Problem,
  type RunRequest,
  toStorableJson,
} from '@runlore/contracts'
import {
  attach,
  type EarlierFile,
  fileIdsIn,
  findUsableFiles,
  readEarlierFiles,
} from '@runlore/files'
import { type Draft, type Guard, type Log, newId } from '@runlore/log'
import {
  contentOf,
  filesOf,
  findMessages,
  findSessionHead,
  type Known,
  latestVersions,
  messageKey,
  type MessageRow,
  readMessages,
  recordingDrafts,
} from '@runlore/sessions'
import { type AcceptOptions, acceptRun, attachInput, explainRefusal } from '../accept.ts'
import { inputForAgent } from '../check-request.ts'
import { isInput } from '../prompt/turn.ts'
import { getRun } from '../read.ts'
import { getAgent, type Registry } from '../registry/list.ts'
import { type Chat, hasOthersRun, ifShown, refuseOthersSession } from './end-user.ts'
import { runOfReply } from './reply-id.ts'
import { rewindTo } from './rewind.ts'

export interface ChatServices {
  log: Log
  limits: Limits
  registry: Registry
}

export type ClientMessage = NewMessage & { id: string }

export interface TurnRequest extends Pick<
  AcceptOptions,
  'clientTools' | 'traceparent' | 'ownFilesOnly'
> {
  run: Pick<RunRequest, 'agent' | 'context' | 'metadata' | 'ifBusy'>
  /** The client's history before its message, or as much of it as it has sent. */
  earlier: ClientMessage[]
  message: { id: string; input: Input }
  /** The id of the message that was edited, if the edit has given it a new one. */
  replaces?: string | undefined
  /** Given the run that has this very message as its input: is another answer wanted? */
  regenerates(run: { ended: boolean; metadata: JsonObject }): boolean
}

export interface StartedTurn {
  /** Undefined while a person answers the chat. */
  runId: string | undefined
  repeated: boolean
}

/**
 * Accepts a run for a chat's last message, in one commit with `along`, the earlier messages that
 * are new to us, and the dropping of what it replaces. A repeated request gets the first one's run.
 * While a person answers the chat, the message is recorded instead.
 */
export async function startTurn(
  services: ChatServices,
  chat: Chat,
  request: TurnRequest,
  along: Draft[],
): Promise<StartedTurn> {
  for (;;) {
    try {
      return await tryTurn(services, chat, request, along)
    } catch (error) {
      const code = error instanceof Problem && error.code
      // That error lists the app's other agents.
      if (code === 'unknown_agent' && chat.token) throw notFound('agent')
      if (code !== 'version_conflict') throw error
    }
  }
}

async function tryTurn(
  services: ChatServices,
  chat: Chat,
  request: TurnRequest,
  along: Draft[],
): Promise<StartedTurn> {
  const { log, limits } = services
  const { app, userId, sessionId, token } = chat
  const {
    message,
    replaces = message.id,
    earlier,
    clientTools,
    traceparent,
    ownFilesOnly,
  } = request
  const { agent } = request.run
  const head = await findSessionHead(log, chat)
  if (head && token) await refuseOthersSession(log, head.id, token)
  const streamId = head?.id ?? newId()
  const earlierIds = earlier.flatMap(({ id }) => [id, runOfReply(id) ?? id])
  const ids = Array.from(new Set([message.id, replaces, ...earlierIds]))
  const known = head ? await findMessages(log, streamId, ids) : []
  const latest = latestVersions(streamId, known)
  const stored = (id: string): Known | undefined => latest.get(messageKey(streamId, id))

  const same = stored(message.id)
  if (same?.erased) {
    throw new Problem('conflict', 'This message has been erased. Send a new one, with a new id.')
  }
  const [version] = same ? await readMessages(log, [same.eventId]) : []
  const itsFiles = await readEarlierFiles(log, app, version && filesOf(version))
  const isUnchanged = version && (await isAsSent(log, chat, version, itsFiles, message.input))
  // An edit has its own, so that the wording before it can be erased alone.
  const earlierFiles = isUnchanged ? itsFiles : []
  const repeat = isUnchanged && (await findRepeat(log, chat, version, request))
  const answeredBy = head?.answeredBy ?? 'agent'
  if (repeat && (repeat.runId || answeredBy === 'human')) return repeat

  const unseen = earlier.filter(
    ({ id }) => id !== message.id && !stored(id) && !stored(runOfReply(id) ?? id),
  )
  const from = same ?? stored(replaces)
  const keys = ids.map((id) => messageKey(streamId, id))
  const guard: Guard = {
    streamId,
    answeredBy,
    sources: same ? [same.eventId] : [],
    messageKeys: { keys, count: known.filter(({ key }) => key).length },
  }

  if (answeredBy === 'human') {
    if (from) {
      const why = 'A person answers this chat, so nothing in it can be edited or regenerated.'
      throw new Problem('conflict', `${why} Send a new message instead.`)
    }
    // Refused for the same faults as a run's input would be.
    const content = inputForAgent(message.input)
    await attachInput(log, { userId, input: content }, { app, ownFilesOnly })
    const said: ClientMessage = { id: message.id, role: 'user', content }
    const recorded = await unseenDrafts(services, { ...chat, streamId }, request, [...unseen, said])
    const events = [...recorded, ...along]
    const result = await log.commit({
      stream: { id: streamId },
      guard: { ...guard, agent },
      events,
    })
    if (result.status === 'committed') return { runId: undefined, repeated: false }
    throw await explainRefusal(log, result.reason, app, agent)
  }

  const recorded = await unseenDrafts(services, { ...chat, streamId }, request, unseen)
  const dropped = from && !from.replaced ? [await rewindTo(log, streamId, from.eventId, token)] : []
  let { ifBusy } = request.run
  if (token && (ifBusy === 'steer' || ifBusy === 'interrupt')) {
    if (head && (await hasOthersRun(log, streamId, token, ifBusy))) ifBusy = 'enqueue'
    else guard.streamVersion = head?.version ?? 0
  }
  const run = await acceptRun(
    log,
    { ...request.run, ifBusy, input: message.input, userId, sessionId },
    {
      app,
      clientTools,
      traceparent,
      ownFilesOnly,
      earlierFiles,
      maxQueued: limits.queuedRuns,
      message: { id: message.id, streamId, guard, before: [...dropped, ...recorded, ...along] },
    },
  )
  return { runId: run.id, repeated: false }
}

async function isAsSent(
  log: Log,
  chat: Chat,
  stored: MessageRow,
  earlier: EarlierFile[],
  input: Input,
): Promise<boolean> {
  const runId = stored.runId ?? undefined
  if (stored.role !== 'user' || runId !== (await ifShown(log, chat, runId))) {
    throw invalidField('messages', "the last one has the id of a message that is not the user's")
  }
  const sent = JSON.parse(toStorableJson(input)) as Input
  if (isDeepStrictEqual(contentOf(stored), sent)) return true
  const usable = await findUsableFiles(log, stored, fileIdsIn(sent))
  const { content } = attach(sent, { usable, earlier, isRecorded: !runId })
  return isDeepStrictEqual(contentOf(stored), content)
}

/** What became of this very message when it was first sent, unless another answer is wanted. */
async function findRepeat(
  log: Log,
  chat: Chat,
  stored: MessageRow,
  request: TurnRequest,
): Promise<StartedTurn | undefined> {
  const { runId } = stored
  if (!runId || !isInput(stored)) return { runId: undefined, repeated: true }
  const { finishedAt } = await getRun(log, { app: chat.app, id: runId })
  const metadata = stored.content?.metadata ?? {}
  const wantsAnother = request.regenerates({ ended: finishedAt !== null, metadata })
  return wantsAnother ? undefined : { runId, repeated: true }
}

async function unseenDrafts(
  { log, limits, registry }: ChatServices,
  { app, userId, streamId }: Chat & { streamId: string },
  { run: { agent }, ownFilesOnly: ownOnly }: TurnRequest,
  unseen: ClientMessage[],
): Promise<Draft[]> {
  const messages = unseen.filter(({ content }) => content?.length)
  if (messages.length === 0) return []
  if (messages.length > limits.messagesPerRequest) {
    throw invalidField('messages', `may hold at most ${limits.messagesPerRequest} new messages`)
  }
  // An unknown agent is refused with the run, which names the known ones.
  const definition = await getAgent(registry, app, agent).catch((error: unknown) => {
    if (!(error instanceof Problem && error.code === 'not_found')) throw error
  })
  const memory = definition?.['memory'] === false ? 'none' : 'extract'
  const named = messages.flatMap(({ content }) => fileIdsIn(content))
  const usable = await findUsableFiles(log, { app, userId, ownOnly }, named)
  return recordingDrafts(streamId, { messages, memory }, [], usable)
}
