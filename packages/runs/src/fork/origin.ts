import type { Event } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { loadAgent, type PinnedAgent } from '../agents.ts'
import { isTurn, progressOf } from '../progress.ts'
import { readOriginEvents } from '../read.ts'

/** Whose run it is, and where its history lies. A fork has those of its origin. */
export interface Home {
  app: string
  userId: string | null
  sessionId: string | null
  streamId: string
  /** Whether it sees its session's history and its user's memory. */
  isTurn: boolean
  /** Undefined until it has started. */
  turn: number | undefined
}

/** What a fork takes from the run that it is a fork of. */
export interface Origin {
  events: Event[]
  agent: PinnedAgent | undefined
  home: Home
  /** The first run of a chain of forks. */
  original: { id: string; startedAt: string }
}

export function ownHome(accepted: Event<'run.accepted'>, streamId: string, turn?: number): Home {
  const { app, userId, sessionId } = accepted
  return { app, userId, sessionId, streamId, isTurn: isTurn(accepted), turn }
}

/** Undefined for any run but a fork, and for a fork that has no origin. */
export async function readOrigin(
  log: Log,
  { data: { fork, ancestors } }: Event<'run.accepted'>,
): Promise<Origin | undefined> {
  const events = fork ? await readOriginEvents(log, fork) : []
  if (events.length === 0) return undefined
  const { accepted, started, turn } = progressOf(events)
  const [earlier, agent, [run]] = await Promise.all([
    readOrigin(log, accepted),
    started && loadAgent(log, started.data.definition),
    log.sql<{ streamId: string }[]>`select stream_id from runlore.runs where id = ${accepted.id}`,
  ])
  const home = earlier?.home ?? ownHome(accepted, run?.streamId ?? accepted.id, turn)
  return {
    events,
    agent,
    home: ancestors ? { ...home, isTurn: false } : home,
    original: earlier?.original ?? { id: accepted.id, startedAt: (started ?? accepted).at },
  }
}

/** A router is left as it is: the overrides are for the agent that answers. */
export function withOverrides(agent: PinnedAgent, { content }: Event<'run.accepted'>): PinnedAgent {
  if (!content?.overrides || agent.routes) return agent
  const { model = agent.model, instructions = agent.instructions, settings } = content.overrides
  return {
    ...agent,
    model: [model].flat(),
    instructions,
    settings: { ...agent.settings, ...settings },
  }
}
