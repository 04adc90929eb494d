import { eventDeclarations } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { expectCleanRebuild } from '../memory/support.ts'
import { dump } from './dump.ts'
import { doMarkedWork, MARKER, type Target } from './marked-work.ts'

const SEEDS = process.env['SEEDS']?.split(',').map(Number) ?? [1, 2]

/** The fields of contents that this work cannot put a marker in, and why that hides nothing. */
const UNMARKED: Record<string, string> = {
  'agent.defined configTools': 'names from the config',
  'tool.defined operations': "from the tool's own server, and erased with its definition",
  'approval.requested tool': 'a name from the config',
  'model.completed answer': "a copy of one of the reply's parts, for providers that have drafts",
  'run.accepted id': 'only a chat gives it, and it is kept like message.recorded id',
  'run.steered id': 'as above',
  'run.accepted clientTools': 'only a chat gives them, and no projection reads them',
  'sandbox.executed deleted': "the names that an earlier step's `written` has",
  'document.stored digest': 'a hash of the other fields',
  'run.accepted toolResults': "from an eval's file, and in the same content as its input",
  'eval.scored problems': 'it takes the command, and tests/forks/eval.test.ts erases it',
  'memory.summarized title': 'written by the same call as the summary',
}

test.for(SEEDS)(
  'erasing anything takes its markers and no others: seed %i',
  { timeout: 180_000 },
  async (seed) => {
    const { world, random, markers, targets } = await doMarkedWork(seed)

    // A new type of event, or a new field, fails here until the work has put a marker in it.
    const marked = await world.sql`
    select distinct type || ' ' || key as field from runlore.readable_events, json_each(content)
    where value::text ~ ${MARKER.source}`
    const fields = Array.from(eventDeclarations).flatMap(([type, { content }]) =>
      content instanceof z.ZodNull
        ? []
        : Object.keys((content as z.ZodObject).shape).map((key) => `${type} ${key}`),
    )
    const isMarked = (field: string) => marked.some((row) => row['field'] === field)
    expect(fields.filter((field) => !isMarked(field) && !UNMARKED[field])).toEqual([])

    const erased: Target[] = []
    const gone = new Set<string>()
    const either = new Set<string>()
    async function check(what: string) {
      await world.drained()
      const found = new Set((await dump(world)).match(MARKER))
      const wrong = markers.filter(({ text }) =>
        gone.has(text) ? found.has(text) : !found.has(text) && !either.has(text),
      )
      const told = wrong.map(({ text, owners }) => ({
        text,
        is: found.has(text) ? 'left' : 'lost',
        owners: owners.map(({ kind }) => kind).join(),
      }))
      expect(told, what).toEqual([])
    }
    await check('before any erasure')

    // One of each kind. The larger go last, so that there is something left for the smaller.
    const small = random.shuffled([
      'step',
      'step',
      'steering',
      'child',
      'message',
      'fact',
      'document',
      'space',
      'input',
      'run',
      'run',
    ])
    for (const kind of [
      ...small,
      ...random.shuffled(['session', 'kept session', 'user']),
      'user',
    ]) {
      const keeps = kind === 'kept session'
      const chosen = random
        .shuffled(targets)
        .filter((each) => each.kind === (keeps ? 'session' : kind))
        .find((each) => ![each, ...each.within].some((above) => erased.includes(above)))
      if (!chosen) continue
      await world.ok('DELETE', chosen.path + (keeps ? '?keepMemories=true' : ''))
      erased.push(chosen)
      for (const { text, owners, isWords, isFragile } of markers) {
        if (owners.includes(chosen)) (keeps && isWords ? either : gone).add(text)
        else if (isFragile && owners[0] === (chosen.within[0] ?? chosen)) either.add(text)
      }
      await check(`after erasing a ${kind}`)
      await expectCleanRebuild(world)
    }
    expect(erased.length).toBeGreaterThan(8)
  },
)
