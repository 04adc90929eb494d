import type { Episode, Erasure, Event, Fact, Page, Run, SearchResult } from '@runlore/contracts'
import { EPISODE, FACT, SENTENCE } from './models.ts'
import { expect, type Subject } from './subject.ts'

export type Link = [name: string, check: () => Promise<void>]

const USER = 'probe-user'
const OTHER_USER = 'probe-other-user'

/** In order: each link may use what those before it found. */
export function chainLinks(subject: Subject): Link[] {
  const { sql, models } = subject
  const wait = `?wait=${subject.patienceSeconds}`
  const found: { run?: Run; request?: Event; factsBefore?: number } = {}

  function need<Key extends keyof typeof found>(key: Key): NonNullable<(typeof found)[Key]> {
    const value = found[key]
    expect(value !== undefined, 'an earlier link is broken')
    return value
  }
  const factsOf = async (userId: string): Promise<Fact[]> =>
    (await subject.call<Page<Fact>>('GET', `/users/${userId}/memories`)).data
  const eventsOf = async (run: Run): Promise<Event[]> =>
    (await subject.call<Page<Event>>('GET', `/runs/${run.id}/events`)).data
  const search = (query: string): Promise<SearchResult> =>
    subject.call('POST', `/users/${USER}/memories/search`, { query })

  /** What the model is sent when this user opens a new session. */
  async function ask(userId: string): Promise<{ prompt: string; run: Run }> {
    const body = { agent: 'probe', userId, input: '给我推荐一只基金' }
    const run = await subject.call<Run>('POST', `/runs${wait}`, body)
    expect(run.status === 'succeeded', `the run is ${run.status}`)
    await subject.drained()
    return { prompt: models.prompts.chat.at(-1) ?? '', run }
  }

  return [
    [
      'the run is accepted',
      async () => {
        found.factsBefore = (await factsOf(USER)).length
        const body = { agent: 'probe', userId: USER, sessionId: 'first', input: SENTENCE }
        found.run = await subject.call<Run>('POST', '/runs', body)
        expect(found.run.status === 'queued', `its status is ${found.run.status}`)
      },
    ],
    [
      'the run succeeds',
      async () => {
        const run = await subject.call<Run>('GET', `/runs/${need('run').id}${wait}`)
        expect(run.status === 'succeeded', `it is ${run.status}. ${run.error?.message ?? ''}`)
      },
    ],
    [
      'the extraction event is in the same transaction as the completion',
      async () => {
        const events = await eventsOf(need('run'))
        found.request = events.find(({ type }) => type === 'memory.extraction_requested')
        const succeeded = events.find(({ type }) => type === 'run.succeeded')
        expect(found.request && succeeded, 'the run lacks one of the two events')
        const writers = await sql`
        select distinct xmin::text from runlore.events
        where id in (${found.request.id}, ${succeeded.id})`
        expect(writers.length === 1, 'different transactions wrote them')
      },
    ],
    [
      'its payload has no text',
      async () => {
        const { data, content } = need('request')
        const rest = JSON.stringify(data).replace(/"[\da-f-]{36}"/g, 'ID')
        const idsOnly = [
          '{"agent":"probe","messageIds":[ID]}',
          '{"messageIds":[ID],"agent":"probe"}',
        ]
        expect(content === null && idsOnly.includes(rest), `it holds more than ids: ${rest}`)
      },
    ],
    ['the outbox drains', () => subject.drained()],
    [
      'the extractor is called through normal model resolution',
      async () => {
        const calls = models.prompts.extractor
        expect(calls.length === 1, `it was called ${calls.length} times`)
        expect(calls[0]?.includes(SENTENCE), "it was not given the user's words")
      },
    ],
    [
      'facts go from 0 to 1',
      async () => {
        const [before, after] = [need('factsBefore'), (await factsOf(USER)).length]
        expect(before === 0 && after === 1, `they went from ${before} to ${after}`)
      },
    ],
    [
      `the fact is ${FACT.key} = ${FACT.value}, not the user's sentence`,
      async () => {
        const [fact] = await factsOf(USER)
        expect(fact, 'there is no fact')
        expect(
          fact.key === FACT.key && fact.value === FACT.value,
          `it is ${fact.key} = ${fact.value}`,
        )
        expect(
          fact.sources[0]?.messageId === need('run').inputMessageId,
          'it does not name its source',
        )
      },
    ],
    [
      'it belongs to that user and no other',
      async () => {
        expect((await factsOf(USER)).length > 0, 'the user has no fact')
        const { prompt } = await ask(OTHER_USER)
        expect(!prompt.includes(FACT.value), "it was in another user's prompt")
        expect((await factsOf(OTHER_USER)).length === 0, 'another user has a fact')
      },
    ],
    [
      'a second delivery of the event leaves 1',
      async () => {
        const calls = models.prompts.extractor.length
        const replay = { status: 'done', eventId: need('request').id, handler: 'memory.extract' }
        const { matched } = await subject.call<{ matched: number }>(
          'POST',
          '/outbox/replay',
          replay,
        )
        expect(matched === 1, 'there was no finished delivery to repeat')
        await subject.drained()
        const facts = await factsOf(USER)
        expect(facts.length === 1, `there are ${facts.length} facts`)
        expect(facts[0]?.sources.length === 1, 'its evidence was counted twice')
        expect(models.prompts.extractor.length === calls, 'the extractor was called again')
      },
    ],
    [
      'a later session recalls it',
      async () => {
        const { prompt, run } = await ask(USER)
        expect(prompt.includes(FACT.key) && prompt.includes(FACT.value), 'it was not in the prompt')
        const recorded = (await eventsOf(run)).some(({ type }) => type === 'memory.recalled')
        expect(recorded, 'the run has no memory.recalled event')
      },
    ],
    [
      'the conversation becomes an episode',
      async () => {
        await subject.call('POST', `/users/${USER}/sessions/first/remember`)
        await subject.drained()
        const { data } = await subject.call<Page<Episode>>('GET', `/users/${USER}/episodes`)
        expect(data.length === 1, `there are ${data.length} episodes`)
        expect(data[0]?.summary === EPISODE.summary, 'it is not what the model wrote')
        expect(
          data[0].sources[0]?.messageId === need('run').inputMessageId,
          'it does not name its sources',
        )
      },
    ],
    [
      'recall works with the embedder down',
      async () => {
        expect((await search('稳健')).degraded.length === 0, 'it is degraded with the embedder up')
        models.embedder.down = true
        const { data, degraded } = await search('稳健型').finally(
          () => (models.embedder.down = false),
        )
        expect(degraded.includes('embedding_failed'), 'the search does not say that it is degraded')
        expect(
          data.some(({ value }) => value === FACT.value),
          'the fact was not found',
        )
      },
    ],
    [
      'erasing the message invalidates the fact, and writes one audit row',
      async () => {
        const path = `/users/${USER}/sessions/first/messages/${need('run').inputMessageId}`
        const { id } = await subject.call<Erasure>('DELETE', path)
        await subject.drained()
        const { status } = await subject.call<Erasure>('GET', `/erasures/${id}`)
        expect(status === 'done', `the erasure is ${status}`)
        const { data } = await subject.call<Page<Fact>>('GET', `/users/${USER}/memories?status=all`)
        expect(
          data.length === 1 && data[0]?.status === 'invalidated',
          'the fact is not invalidated',
        )
        expect(
          !JSON.stringify([data, await search(FACT.value)]).includes(FACT.value),
          'its text is still returned',
        )
        const stored = await sql`select from runlore.contents
          where event_id in (${data[0].id}, ${need('run').id})`
        expect(stored.length === 0, 'its text is still stored')
        const audit = await subject.call<Page<Event>>('GET', '/audit')
        const rows = audit.data.filter(({ type }) => type === 'erasure.completed')
        expect(rows.length === 1, `there are ${rows.length} audit rows`)
      },
    ],
  ]
}
