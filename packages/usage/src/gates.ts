import { setTimeout as sleep } from 'node:timers/promises'
import type { Quota } from '@runlore/contracts'
import { createChores, type Log, newId, throughOutage } from '@runlore/log'
import { type CoolDown, type Entry, FREE_PASS, type Gate, type Pass } from '@runlore/models'

export interface Caller {
  /** Our estimate of what it sends. Made only for a model with a quota of tokens. */
  inputTokens: () => number
  /** The outbox row that it can park. Without one it waits where it is. */
  row?: { eventId: string; handler: string } | undefined
  signal: AbortSignal | undefined
}

/** This process's side of db/functions/usage/model_gates.sql. */
export interface Gates {
  gateFor(caller: Caller): Gate
  /** Starts to move the lines and to hear of cool-downs. `deploy` first makes our quotas the fleet's. */
  start(options: { deploy: boolean }): Promise<void>
  /** For a process whose config is not the fleet's: our quota counts only where the fleet has none. */
  joinAsGuest(): Promise<void>
  close(): Promise<void>
}

interface Ask extends Quota {
  id: string
  model: string
  tokens: number
  row: Caller['row']
  isLastResort: true | undefined
}

const TEND_MS = { busy: 100, idle: 1000 }
const ASK_AGAIN_MS = 100
/** A provider that asks for more is asked again after this long. */
const LONGEST_COOL_DOWN_MS = 3_600_000
const NEVER = new AbortController().signal

export function createGates(log: Log, own: Record<string, Quota>): Gates {
  const quotas = { ...own }
  /** The models whose gates have a quota only because this guest has one. */
  let lent: string[] = []
  const { sql } = log
  const doChore = createChores(log.logger)
  const closing = new AbortController()
  const inFlight = new Set<string>()
  /** The models that have a cool-down or a line. */
  let restricted = new Set<string>()
  /** Cool-downs that this process has met, until the database's word on them has come back. */
  const reported = new Map<string, Promise<unknown>>()
  /** By model, how many more tokens than our estimate of their input its calls have lately used. */
  const surplus = new Map<string, number>()
  let tending: Promise<void> | undefined
  let heard: Promise<void> | undefined

  async function tend(): Promise<void> {
    const rows = await sql<{ model: string }[]>`
      select model from runlore.tend_gates(${Array.from(inFlight)}::uuid[])`
    restricted = new Set(rows.map(({ model }) => model))
  }

  async function keepTending(): Promise<void> {
    const watch = log.wakeups.watch('models', 'all')
    while (!closing.signal.aborted) {
      const round = doChore("moving the models' lines", tend)
      heard ??= round
      await round
      const isBusy = restricted.size + inFlight.size > 0
      await watch.changed(TEND_MS[isBusy ? 'busy' : 'idle'], closing.signal)
    }
    watch.stop()
  }

  function report(model: string, { ms, holdsAll }: CoolDown): void {
    const wait = Math.min(ms, LONGEST_COOL_DOWN_MS)
    const written = doChore(
      'recording a cool-down',
      () => sql`select runlore.cool_down(${model}, ${wait}, ${holdsAll})`,
    )
    reported.set(model, written)
    const forget = (): unknown => reported.get(model) === written && reported.delete(model)
    void written.then(() => setTimeout(forget, 2 * TEND_MS.idle).unref())
  }

  function passFor(
    { id, model, tokens, maxConcurrent, tokensPerMinute }: Ask,
    input: number,
  ): Pass {
    if (maxConcurrent) inFlight.add(id)
    return {
      kind: 'pass',
      leave({ usage, coolDown }) {
        if (coolDown) report(model, coolDown)
        inFlight.delete(id)
        if (!maxConcurrent && !tokensPerMinute) return
        const used = (usage?.inputTokens ?? 0) + (usage?.outputTokens ?? 0)
        if (used)
          surplus.set(model, 0.8 * (surplus.get(model) ?? used - input) + 0.2 * (used - input))
        const more = used ? used - tokens : 0
        void doChore(
          "leaving a model's gate",
          () => sql`select runlore.leave_gate(${model}, ${id}, ${more})`,
        )
      },
    }
  }

  async function enter(model: string, isLastResort: boolean, caller: Caller): Promise<Entry> {
    const { row, signal = NEVER } = caller
    const quota = Object.hasOwn(quotas, model) ? quotas[model] : undefined
    tending ??= keepTending()
    await heard
    if (!quota && !restricted.has(model) && !reported.has(model)) {
      return {
        ...FREE_PASS,
        leave: ({ coolDown }) => coolDown && report(model, coolDown),
      }
    }

    const input = quota?.tokensPerMinute ? caller.inputTokens() : 0
    const tokens = Math.max(0, Math.round(input + (surplus.get(model) ?? 0)))
    for (;;) {
      const ask: Ask = {
        ...quota,
        id: newId(),
        model,
        tokens,
        row,
        isLastResort: isLastResort || undefined,
      }
      const known = reported.get(model)
      await known
      const [{ answer }] = await throughOutage(
        signal,
        () => sql<[{ answer: { go?: number; cooling?: number } }]>`
          select runlore.ask_gate(${JSON.stringify(ask)}::text::jsonb) as answer`,
      )
      if (answer.cooling !== undefined) return { kind: 'cooling', ms: Math.ceil(answer.cooling) }
      if (answer.go === undefined && row) return inLine(model)

      const pass = answer.go === undefined ? undefined : passFor(ask, input)
      await sleep(answer.go ?? ASK_AGAIN_MS, undefined, { signal }).catch(() => {})
      // A cool-down that has begun meanwhile holds for this call too.
      const isStale = (reported.get(model) ?? known) !== known
      if (pass && !isStale && !signal.aborted) return pass
      pass?.leave({})
      signal.throwIfAborted()
    }
  }

  function inLine(model: string): Entry {
    if (!restricted.has(model)) log.wakeups.announce(['models all'])
    restricted.add(model)
    return { kind: 'inLine' }
  }

  return {
    gateFor: (caller) => ({ enter: (model, isLastResort) => enter(model, isLastResort, caller) }),
    async start({ deploy }) {
      if (deploy) await sql`select runlore.deploy_quotas(${JSON.stringify(quotas)}::text::jsonb)`
      tending ??= keepTending()
    },
    async joinAsGuest() {
      const fleets = await sql<{ model: string; quota: Quota }[]>`
        select model, json_strip_nulls(json_build_object(
          'requestsPerMinute', requests_per_minute, 'tokensPerMinute', tokens_per_minute,
          'maxConcurrent', max_concurrent
        )) as quota
        from runlore.model_gates
        where num_nonnulls(requests_per_minute, tokens_per_minute, max_concurrent) > 0`
      for (const { model, quota } of fleets) quotas[model] = quota
      lent = Object.keys(own).filter((name) => !fleets.some(({ model }) => model === name))
      tending ??= keepTending()
    },
    async close() {
      closing.abort()
      await tending
      if (lent.length === 0) return
      await doChore(
        "taking back a guest's quotas",
        () => sql`select runlore.set_quota(model, null) from unnest(${lent}::text[]) model`,
      )
    },
  }
}
