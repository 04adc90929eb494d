import { rebuild } from '@runlore/log'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { follow, holdSteps } from '../fleet/support.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { startHttpReceiver } from './receivers.ts'
import { CALLER, LANGFUSE_AUTHORIZATION, langfuseAt, runTraced, traceparent } from './support.ts'

test('scores are kept once for each key, at any time, and disturb nothing', async () => {
  const world = await startWorld()
  const steps = holdSteps(world.model)
  const { body: run } = await world.call('POST', '/v1/runs', {
    body: { agent: 'assistant', input: 'Hello' },
    headers: { traceparent: traceparent() },
  })
  const path = `/v1/runs/${run.id}/scores`
  await steps.reached(1)
  const early = await world.post(path, { name: 'mood', value: 'calm' })
  steps.releaseAll()
  expect((await world.ended(run)).status).toBe('succeeded')

  const post = (body: object) =>
    world.call('POST', path, { body, headers: { 'idempotency-key': 'k' } })
  const body = { name: 'helpful', value: 0, comment: 'Too short.' }
  const first = await post(body)
  expect(first).toMatchObject({ status: 201, body: { ...body, runId: run.id } })
  expect((await post(body)).body).toEqual(first.body)
  expect((await post({ ...body, value: 1 })).status).toBe(422)
  expect((await post({ name: 'helpful', value: null })).status).toBe(400)
  const other = { body, headers: { 'runlore-app': 'other' } }
  expect((await world.call('POST', path, other)).status).toBe(404)

  const page = await world.get(`${path}?limit=1`)
  expect(page.data).toEqual([{ ...early, value: 'calm', comment: null }])
  expect((await world.get(`${path}?cursor=${page.nextCursor}`)).data).toEqual([first.body])
  const live = await follow(world, run)
  await live.closed
  expect(live.events.at(-1)?.type).toBe('run.succeeded')
  expect(world.model.requests).toHaveLength(1)
  expect((await rebuild(world.log, { check: true, by: 'test' })).differences).toEqual([])
  expect(await world.sql`select from runlore.outbox where handler like 'score%'`).toHaveLength(0)
})

test.for(['message', 'session'])("a run's scores are erased with its %s", async (target) => {
  const world = await startWorld()
  const run = await world.run({ userId: 'ann', sessionId: 's' })
  const path = `/v1/runs/${run.id}/scores`
  const body = { name: 'planted name', value: 'planted label', comment: 'planted comment' }
  await world.post(path, body)

  const message = target === 'message' ? `/messages/${run.inputMessageId}` : ''
  await world.ok('DELETE', `${userPath('ann')}/sessions/s${message}`)
  expect((await world.call('GET', path)).body.data ?? []).toEqual([])
  expect((await world.call('POST', path, { body })).status).toBe(message ? 409 : 404)
  await world.drained()
  const rows = await world.sql`
    select content::text from runlore.contents union all select data::text from runlore.events`
  expect(JSON.stringify(rows)).not.toContain('planted')
})

test.for([false, true])(
  'a score reaches Langfuse after an outage, under one id (comments allowed: %s)',
  async (withText) => {
    const langfuse = await startHttpReceiver()
    const leave = { OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: String(withText) }
    const world = await startWorld({}, { env: { ...langfuseAt(langfuse.url), ...leave } })
    const run = await runTraced(world, traceparent())
    await langfuse.named('invoke_agent assistant')
    const sent = () => langfuse.requests.filter(({ path }) => path === '/api/public/scores')

    langfuse.status = 503
    const body = { name: 'correct', value: false, comment: 'Wrong city.' }
    const { id } = await world.post(`/v1/runs/${run.id}/scores`, body)
    await waitFor(() => sent().length > 0)
    langfuse.status = 200
    expect(await world.drained()).toMatchObject({ dead: 0 })

    expect(sent().length).toBeGreaterThan(1)
    for (const { headers, body: json } of sent()) {
      expect(headers.authorization).toBe(LANGFUSE_AUTHORIZATION)
      expect(JSON.parse(json.toString())).toEqual({
        id,
        traceId: CALLER.traceId,
        name: 'correct',
        value: 0,
        dataType: 'BOOLEAN',
        ...(withText && { comment: 'Wrong city.' }),
      })
    }
  },
)
