import { isDeepStrictEqual } from 'node:util'
import {
  type Input,
  invalidField,
  type JsonObject,
  type Limits,
  type NewMessage,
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
import { type Draft, findStream, type Log, newId } from '@runlore/log'
import {
  filesOf,
  findMessages,
  type Known,
  latestVersions,
  messageKey,
  type MessageRow,
  readMessages,
  recordingDrafts,
  type SessionAddress,
} from '@runlore/sessions'
import { type AcceptOptions, acceptRun } from '../accept.ts'
import { isInput } from '../prompt/turn.ts'
import { getRun } from '../read.ts'
import { getAgent, type Registry } from '../registry/list.ts'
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

/**
 * Accepts a run for a chat's last message, in one commit with `along`, the earlier messages that
 * are new to us, and the dropping of what it replaces. A repeated request gets the first one's run.
 */
export async function startTurn(
  services: ChatServices,
  address: SessionAddress,
  request: TurnRequest,
  along: Draft[],
): Promise<{ runId: string; repeated: boolean }> {
  for (;;) {
    try {
      return await tryTurn(services, address, request, along)
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'version_conflict')) throw error
    }
  }
}

async function tryTurn(
  services: ChatServices,
  address: SessionAddress,
  request: TurnRequest,
  along: Draft[],
): Promise<{ runId: string; repeated: boolean }> {
  const { log, limits } = services
  const { app, userId, sessionId } = address
  const {
    message,
    replaces = message.id,
    earlier,
    clientTools,
    traceparent,
    ownFilesOnly,
  } = request
  const stream = await findStream(log.sql, address)
  const streamId = stream?.id ?? newId()
  const earlierIds = earlier.flatMap(({ id }) => [id, runOfReply(id) ?? id])
  const ids = Array.from(new Set([message.id, replaces, ...earlierIds]))
  const known = stream ? await findMessages(log, streamId, ids) : []
  const latest = latestVersions(streamId, known)
  const stored = (id: string): Known | undefined => latest.get(messageKey(streamId, id))

  const same = stored(message.id)
  if (same?.erased) {
    throw new Problem('conflict', 'This message has been erased. Send a new one, with a new id.')
  }
  const [version] = same ? await readMessages(log, [same.eventId]) : []
  const earlierFiles = await readEarlierFiles(log, app, version && filesOf(version))
  const repeatOf = version && (await repeatedRun(log, version, earlierFiles, request))
  if (repeatOf) return { runId: repeatOf, repeated: true }

  const unseen = earlier.filter(
    ({ id }) => id !== message.id && !stored(id) && !stored(runOfReply(id) ?? id),
  )
  const recorded = await unseenDrafts(services, { ...address, streamId }, request, unseen)
  const from = same ?? stored(replaces)
  const dropped = from && !from.replaced ? [await rewindTo(log, streamId, from.eventId)] : []

  const keys = ids.map((id) => messageKey(streamId, id))
  const guard = {
    streamId,
    sources: same ? [same.eventId] : [],
    messageKeys: { keys, count: known.filter(({ key }) => key).length },
  }
  const run = await acceptRun(
    log,
    { ...request.run, input: message.input, userId, sessionId },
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

async function repeatedRun(
  log: Log,
  stored: MessageRow,
  earlier: EarlierFile[],
  request: TurnRequest,
): Promise<string | undefined> {
  if (stored.role !== 'user') {
    throw invalidField('messages', "the last one has the id of a message that is not the user's")
  }
  if (!stored.runId || !isInput(stored)) return undefined
  const sent = JSON.parse(toStorableJson(request.message.input)) as Input
  const isSame = (input: Input): boolean => isDeepStrictEqual(stored.content?.input, input)
  // As it was sent, or else as it would be stored.
  if (!isSame(sent)) {
    const usable = await findUsableFiles(log, stored, fileIdsIn(sent))
    if (!isSame(attach(sent, { usable, earlier }).content)) return undefined
  }
  const { id, finishedAt } = await getRun(log, { app: stored.app, id: stored.runId })
  const metadata = stored.content?.metadata ?? {}
  return request.regenerates({ ended: finishedAt !== null, metadata }) ? undefined : id
}

async function unseenDrafts(
  { log, limits, registry }: ChatServices,
  { app, userId, streamId }: SessionAddress & { streamId: string },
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
