import type { RunloreConfig } from '@runlore/cli'
import { retentionSchema } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import { expect, test } from 'vitest'
import { seeded } from '../../probes/src/crash/random.ts'
import {
  ANN,
  DAY,
  documentOf,
  expectCleanRebuild,
  factsReply,
  startMemory,
  tablesWith,
} from './support.ts'

async function startNotes(config: RunloreConfig = {}) {
  const world = await startMemory(config)
  /** Says something, for which the extractor gives this note and these other statements. */
  async function note(
    id: string,
    content: string,
    value: string,
    more: object = {},
    ...others: object[]
  ) {
    world.scripts.facts = () =>
      factsReply(
        { op: 'assert', key: 'note', value, quote: content, replaces: '', ...more },
        ...others,
      )
    await world.say('s', [{ id, content }])
    return (await world.facts('ann')).find((fact: { value: string }) => fact.value === value)
  }
  const write = (value: string, more: object = {}) =>
    world.post(`${ANN}/memories`, { key: 'note', value, ...more })
  return { ...world, note, write }
}

const JUNE = "The user's wedding is on 12 June 2027"
const JULY = "The user's wedding is on 19 July 2027"

test('a note replaces one that the extractor was shown, which holds again if it is erased', async () => {
  const world = await startNotes()
  const june = await world.note('a', 'Our wedding is on 12 June', JUNE)
  expect(june).toMatchObject({
    key: 'note',
    sources: [{ messageId: 'a', quote: 'Our wedding is on 12 June' }],
  })
  const july = await world.note('b', 'We moved it to 19 July', JULY, { replaces: june.id })
  expect(documentOf(world.calls('facts')[1]!).currentFacts).toEqual([
    { id: june.id, key: 'note', value: JUNE },
  ])
  expect(await world.facts('ann', '?status=all')).toMatchObject([
    { value: JUNE, status: 'superseded', supersededBy: july.id },
    { value: JULY, status: 'active' },
  ])
  expect(await world.search('wedding June')).toMatchObject([
    { id: july.id },
    { id: 'a', outdatedBy: july.id },
    { id: 'b' },
  ])

  await world.erase('/sessions/s/messages/b')
  expect([await world.values(), await tablesWith(world, 'July')]).toEqual([[JUNE], []])
  await expectCleanRebuild(world)
})

test.for([undefined, '2099-01-01T00:00:00Z'])(
  'erasing the middle of three versions does not bring back the first, of %s',
  async (validFrom) => {
    const world = await startNotes()
    const first = await world.write('The trip is in May', { validFrom })
    const second = await world.write('The trip is in June', { replaces: first.id })
    expect(await world.values()).toEqual(['The trip is in June'])
    await world.write('The trip is in July', { replaces: second.id })
    await world.erase(`/memories/${second.id}`)
    expect(await world.values()).toEqual(['The trip is in July'])
  },
)

test('a note that an expired one had replaced stays ended', async () => {
  const world = await startNotes()
  const { id } = await world.write(JUNE)
  await world.note('a', 'The wedding moved to 19 July', JULY, { replaces: id })
  await world.advanceClock(3 * DAY)
  const policy = retentionSchema.parse({ idleSessionsDays: 1, keepMemories: false })
  await applyRetention(world.log, policy, { by: 'test' })
  expect(await world.facts('ann', '?status=all')).toMatchObject([{ id, status: 'retracted' }])
  expect(await tablesWith(world, 'July')).toEqual([])
  await expectCleanRebuild(world)
})

test("only a note of the user's own can be replaced", async () => {
  const world = await startNotes()
  const bobs = await world.post('/v1/users/bob/memories', { key: 'note', value: 'Bob has a boat' })
  const city = await world.post(`${ANN}/memories`, { key: 'profile:city', value: 'Oslo' })
  for (const { id } of [bobs, city]) {
    await expect(world.write('No boat', { replaces: id })).rejects.toThrow(
      'replaces: is only for a note',
    )
    await world.note(id, 'I sold my boat', 'The user sold a boat', { replaces: id })
  }
  expect([await world.values(), await world.facts('bob')]).toEqual([
    ['Oslo', 'The user sold a boat'],
    [bobs],
  ])
})

test("the assistant's words, small talk and a repetition add no note", async () => {
  const world = await startNotes()
  const advice = 'Try the Hotel Bristol near the harbour'
  await world.say('s', [{ role: 'assistant', content: advice }])
  await world.note('a', 'I will think it over', 'The user should try the Hotel Bristol', {
    quote: advice,
  })
  await world.note('b', 'That sounds lovely', 'The Hotel Bristol is near the harbour')
  await world.note('c', 'Good morning! My bike broke', 'The user said good morning', {
    quote: 'Good morning!',
  })
  await world.note('d', 'How are you doing?', 'The user asked how the assistant is doing')
  expect([await world.values(), (await world.status()).dropped]).toEqual([
    [],
    { quote_not_found: 1, unsupported: 3 },
  ])

  await world.note('e', 'I run a bakery', 'The user runs a bakery')
  await world.note('f', 'As I said, I run a bakery', 'User runs the bakery.')
  await world.note('g', 'I do not run a café', 'The user does not run a bakery')
  expect(await world.facts('ann')).toMatchObject([
    { value: 'The user runs a bakery', sources: [{ messageId: 'e' }, { messageId: 'f' }] },
    { value: 'The user does not run a bakery' },
  ])
})

test('a note goes with whatever it has taken a name or a value from, and leaves that alone', async () => {
  const world = await startNotes()
  await world.note('a', 'My sister is called Miabel', "The user's sister is Miabel")
  await world.note('b', 'She plays the oboe', 'Miabel plays the oboe')
  const harp = await world.note('c', 'She has a harp too', 'Miabel has a harp')
  await world.note('d', 'My sister is tall', "The user's sister is tall")
  await world.erase(`/memories/${harp.id}`)
  expect(await world.found('sister Miabel', { kinds: ['fact'] })).toContain(
    "note: The user's sister is Miabel",
  )
  await world.erase('/sessions/s/messages/a')
  expect([await world.values(), await tablesWith(world, 'Miabel')]).toEqual([
    ["The user's sister is tall"],
    [],
  ])

  const city = { op: 'assert', key: 'profile:city', value: 'Tromsø', quote: 'I moved to Tromsø' }
  await world.note('e', 'I moved to Tromsø to study', 'The user moved to Tromsø to study', {}, city)
  await world.erase(`/memories/${(await world.facts('ann', '?key=profile:city'))[0].id}`)
  expect(await world.values()).toEqual(["The user's sister is tall"])
})

test('a note goes with any word that it has taken from a turn, a fact or the note that it replaces', async () => {
  const world = await startNotes()
  await world.say('s', [{ id: 'a', content: 'They found lymphoma' }])
  await world.note('b', 'Treatment starts soon', "The user's lymphoma treatment starts soon")
  await world.erase('/sessions/s/messages/a')
  expect(await tablesWith(world, 'lymphoma')).toEqual([])

  const allergy = await world.write('peanuts', { key: 'constraint:allergy' })
  await world.note('p', 'My allergy acted up', "The user's peanut allergy acted up")
  await world.erase(`/memories/${allergy.id}`)
  expect(await tablesWith(world, 'peanut')).toEqual([])

  const { id } = await world.write("The user's locker has the code 48213")
  await world.note('c', 'My locker is upstairs now', 'The locker, code 48213, is upstairs', {
    replaces: id,
  })
  await world.erase(`/memories/${id}`)
  expect(await world.values()).toEqual([])
})

test('erasing or replacing one note about Miabel leaves the others, and the turn that named her', async () => {
  const world = await startNotes()
  await world.note('a', 'My sister is called Miabel', "The user's sister is Miabel")
  const oboe = await world.note('b', 'She plays the oboe', 'Miabel plays the oboe')
  const harp = await world.note('c', 'She has a harp too', 'Miabel has a harp')
  await world.write('Miabel has sold her harp', { replaces: harp.id })
  await world.note('d', 'She is tall', 'Miabel is tall')
  await world.erase(`/memories/${oboe.id}`)
  expect(await world.values()).toContain('Miabel is tall')
  const [hit] = await world.search('called', { kinds: ['message'] })
  expect(hit).toMatchObject({ id: 'a' })
  expect(hit).not.toHaveProperty('outdatedBy')
})

test('writing, merging or erasing a note leaves the rows of the others alone', async () => {
  const world = await startNotes()
  const { id } = await world.write(JUNE)
  const version = () => world.sql`select xmin::text from runlore.facts where id = ${id}`
  const before = await version()
  const trip = await world.write('The user plans a trip')
  await world.write('The user plans a trips')
  expect((await world.consolidate()).merged).toBe(1)
  await world.erase(`/memories/${trip.id}`)
  expect([await world.values(), await version()]).toEqual([[JUNE], before])
})

test("a note's words find its message, until the note is erased", async () => {
  const world = await startNotes()
  const note = await world.note('a', 'We finally got Rex yesterday', 'The user adopted a dog, Rex')
  expect(await world.found('adopted dog', { kinds: ['message'] })).toEqual([
    'We finally got Rex yesterday',
  ])
  await world.erase(`/memories/${note.id}`)
  expect(await world.found('adopted dog')).toEqual([])
})

test('among many notes, the extractor and a run are given the related ones', async () => {
  const world = await startNotes()
  const june = await world.write(JUNE)
  await world.post(`${ANN}/memories`, { key: 'profile:city', value: 'Oslo' })
  for (let n = 0; n < 120; n++) await world.write(`The user has read book b${n}`)
  await world.note('a', 'The wedding is postponed', 'The wedding is postponed')
  const shown = documentOf(world.calls('facts')[0]!).currentFacts
  expect(shown).toEqual(
    expect.arrayContaining([
      { id: june.id, key: 'note', value: JUNE },
      { key: 'profile:city', value: 'Oslo' },
    ]),
  )
  expect(shown.length).toBeLessThan(35)

  await world.chat('t', 'When is my wedding?')
  const { lastUserText } = world.calls('agent')[0]!
  expect(lastUserText).toMatch(/12 June.*Oslo/s)
  expect(lastUserText.match(/book b/g)!.length).toBeLessThanOrEqual(10)
})

test.for<RunloreConfig['memory']>([
  { notes: false },
  { vocabularyMode: 'replace', vocabulary: { 'seat:side': { holds: 'one' } } },
])('%j has no notes', async (memory) => {
  const world = await startNotes({ memory })
  expect(await world.note('a', 'I run a bakery', 'The user runs a bakery')).toBeUndefined()
  expect(JSON.stringify(world.calls('facts')[0]!.body)).not.toMatch(/note|replaces/)
})

test("a config's own key named note is an ordinary key", async () => {
  const world = await startNotes({ memory: { vocabulary: { note: { holds: 'one' } } } })
  for (const value of ['First', 'Second']) await world.write(value)
  expect(await world.values()).toEqual(['Second'])
})

test("a run is given all the values of a config's own key named note", async () => {
  const world = await startNotes({ memory: { vocabulary: { note: { holds: 'many' } } } })
  for (let n = 0; n < 20; n++) await world.write(`Book b${n}`)
  await world.chat('s', 'Surprise me')
  expect(world.calls('agent')[0]!.lastUserText.match(/Book b/g)).toHaveLength(20)
})

test.for([1, 2, 3])(
  'folding a note with its links gives what folding all does: seed %i',
  async (seed) => {
    const world = await startNotes()
    const random = seeded(seed)
    const ids: string[] = []
    const stored = async () => [
      ...(await world.sql`select * from runlore.facts order by id`),
      ...(await world.sql`select * from runlore.statements order by event_id`),
    ]
    for (let step = 0; step < 70; step++) {
      const [id] = random.shuffled(ids)
      const choice = id ? random.between(0, 12) : 0
      const value = `Trip ${random.between(0, 8)} ${random.shuffled(['plan', 'plans', 'Plan'])[0]}`
      const validFrom = random.between(0, 3)
        ? undefined
        : `20${random.between(10, 40)}-01-01T00:00:00Z`
      if (choice < 8) {
        const body = { key: 'note', value, validFrom, replaces: choice > 4 ? id : undefined }
        const written = await world.call('POST', `${ANN}/memories`, { body })
        if (written.status < 300) ids.push(written.body.id)
      } else if (choice === 8) await world.call('POST', `${ANN}/memories/${id}/retract`)
      else if (choice === 9) await world.call('DELETE', `${ANN}/memories/${id}`)
      else if (choice === 10) await world.consolidate()

      const before = await stored()
      await world.sql`select runlore.fold_facts(id, 'note', null) from runlore.streams where kind = 'user'`
      expect(await stored(), `step ${step}`).toEqual(before)
    }
    await world.drained()
    await expectCleanRebuild(world)
  },
)
