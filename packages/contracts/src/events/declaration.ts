import type { z } from 'zod'

/**
 * What takes an event with it when it is erased. Every event also goes with its run and its stream.
 *
 * - `subject`: the session, user, space or app whose stream it is in. A definition that is no longer in
 *   force also goes with any user whose id it holds.
 * - `run`: its run, and nothing smaller.
 * - `step`: the last model reply before it in its run.
 * - `prompt`: anything before it in its run, since it may quote what the model or the workflow was given.
 * - `cause`: the event that its `causeId` names. For a child run, the call that started it.
 * - `sources`: any of the events that its `data.sources` names.
 * - `document`: the version of a document that made it or has kept it, unless that is only replaced.
 * - `origin`: of a fork, anything of the run that it or one of its children is a fork of.
 * - `uses`: the last of the events that name it in `data.files`, if it is in a user's stream.
 */
export type ErasureLink =
  | 'subject'
  | 'run'
  | 'step'
  | 'prompt'
  | 'cause'
  | 'sources'
  | 'document'
  | 'origin'
  | 'uses'

interface Halves {
  data: object
  content: unknown
}

/** Turns one version of an event into the next. The content is null once it is erased. */
export type Upgrade = (old: Halves) => Halves

export interface EventDeclaration {
  /** Kept through erasure, so it holds only internal ids, numbers and names from the config. */
  data: z.ZodType
  /** Whatever may be personal. */
  content: z.ZodType
  /** Every type that has content must say. db/functions/erasure/walk.sql follows these. */
  erasedWith?: readonly ErasureLink[]
  /** A JSON path, in a definition, to the user whom it is about and with whom it always goes. */
  subjectAt?: string
  /**
   * From version 1 to 2, from 2 to 3, and so on. SQL reads events as they were stored, so a field
   * that a projection reads cannot be changed in this way.
   */
  upgrades?: readonly Upgrade[]
}
