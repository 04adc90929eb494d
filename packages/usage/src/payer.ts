import type { BudgetDefinition, JsonObject, Purpose } from '@runlore/contracts'

/** Whom a model call is for. */
export interface Payer {
  app: string
  purpose: Purpose
  userId?: string | undefined
  /** The stream of its session, or else of its user. */
  owner?: string | undefined
  inSession?: boolean
  run?: string | undefined
  rootRun?: string | undefined
  /** Its own agent, then those of the runs above it, whose budgets it is under too. */
  agents: string[]
  metadata?: JsonObject | undefined
  /** The claim that makes the call. If that is lost, the call is charged as an estimate. */
  holder?: { eventId: string; handler: string; fence: number }
  /** Whether that claim can start again later, so that it may be parked to wait for a model. */
  canPark?: boolean
  /** Called once a budget has room, before anything is sent. False calls it all off. */
  proceeds?: (() => Promise<boolean>) | undefined
  /** The app's definitions as they were at that claim, which saves asking. */
  generation?: number
}

export function covers({ per, match = {} }: BudgetDefinition, payer: Payer): boolean {
  const subject = { app: true, user: payer.userId, session: payer.inSession, run: payer.rootRun }[
    per
  ]
  const metadata = Object.entries(match.metadata ?? {})
  return (
    Boolean(subject) &&
    (match.agent === undefined || payer.agents.includes(match.agent)) &&
    (match.userId === undefined || match.userId === payer.userId) &&
    metadata.every(([key, value]) => {
      const own = payer.metadata?.[key]
      return own !== undefined && typeof own !== 'object' && String(own) === String(value)
    })
  )
}
