import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RunloreConfig } from '@runlore/cli'
import type { Eval } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { createGate, expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { runlore, spawnRunlore, tempFolder } from '../support/process.ts'
import { createSetting } from '../support/world.ts'
import { planner, startShop } from './support.ts'

const RUNLORE_CONFIG = join(import.meta.dirname, 'candidate-config.ts')
const RUNS = Number(process.env['RUNS'] ?? 40)

async function startFleet(config: RunloreConfig = {}) {
  const agents = {
    shop: { instructions: 'Shop', tools: ['count'], agents: ['helper'] },
    helper: { instructions: 'Helper', tools: ['count'] },
  }
  const world = await startShop({ agents, ...config })
  const cwd = tempFolder()
  const start = (CANDIDATE: string, ...args: string[]) =>
    spawnRunlore(['eval', '--agent', 'shop', '--report', 'report.json', ...args], {
      env: { ...world.env, RUNLORE_CONFIG, CANDIDATE, RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '3' },
      cwd,
    })
  const report = (): Eval => JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'))
  const record = (count: number, input = 'do:') =>
    Promise.all(Array.from({ length: count }, () => world.run({ agent: 'shop', input })))
  return { ...world, start, report, record }
}

test(
  'an eval finds exactly the runs that a change alters, while the fleet serves the old config',
  { timeout: 600_000 },
  async () => {
    const world = await startFleet()
    const altered: string[] = []
    for (let n = 0; n < RUNS; n += 20) {
      altered.push(...(await world.record(3, 'do: count, helper')).map(({ id }) => id))
      await world.record(17, 'do: count')
    }
    await world.drained()
    const fleet = () =>
      Promise.all(
        ['agents', 'subscriptions', 'limits', 'agent_limits', 'schedules', 'definitions'].map(
          (table) => world.sql.unsafe(`select t::text from runlore.${table} t order by 1`),
        ),
      )
    const before = await fleet()
    world.effects.length = 0

    const gate = createGate()
    world.model.script = async (request) => (
      request.system === 'Changed' && (await gate.pass()),
      planner(request)
    )
    const { exited } = world.start(
      'helper',
      '--limit',
      '1000',
      '--min',
      'same_output=0.9',
      '--min',
      'succeeded=1',
    )
    await gate.reached
    expect((await world.get('/v1/evals')).data).toMatchObject([
      { agent: 'shop', status: 'running', total: RUNS },
    ])
    expect([world.effects, (await world.get('/v1/workers')).data.length]).toEqual([[], 1])
    expect((await world.record(1, 'do: helper'))[0].output).toContain('Helper')
    gate.open()

    const { code, stdout, stderr } = await exited
    const report = world.report()
    const found = report.results.filter(({ scores }) => !scores['same_output'])
    expect(new Set(found.map(({ runId }) => runId))).toEqual(new Set(altered))
    expect(report).toMatchObject({
      status: 'done',
      summary: { runs: RUNS, scores: { same_tools: { mean: 1 } } },
    })
    expect([code, stderr.match(/.*--min.*/g)]).toEqual([
      1,
      ['same_output is 0.85, below --min 0.9.'],
    ])
    expect(stdout).toMatch(/same_output +0\.850 \(0\.\d+ to 0\.\d+\)/)
    expect(stdout).toMatch(new RegExp(`${altered.length} changed[^]*- .*Helper.*\n +\\+ .*Changed`))
    expect(await world.get(`/v1/evals/${report.id}`)).toEqual(report)
    expect(await fleet()).toEqual(before)
    expect(world.effects.filter((effect) => effect === 'count')).toHaveLength(1)
  },
)

test("scorers and a judge score both sides, and a user's erasure takes their rows", async () => {
  const world = await startFleet()
  const ann = await world.run({ agent: 'shop', userId: 'ann', input: 'do:. qzann' })
  const bob = await world.run({
    agent: 'shop',
    userId: 'bob',
    input: 'do: helper',
    metadata: { plan: 'pro' },
  })
  world.model.script = (request) =>
    request.schemaName === 'score' && request.system.includes('It is polite.')
      ? {
          text: JSON.stringify({
            reason: '',
            score: request.lastUserText.includes('Changed') ? 0.25 : 1,
          }),
        }
      : planner(request)
  expect(await world.start('helper,scorers', '--since', '1h').exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('picky could not score 1 of them: No:'),
  })
  const { id, summary, results } = world.report()
  expect(results.find(({ runId }) => runId === bob.id)).toMatchObject({
    scores: { unchanged: 0, picky: 0.5, polite: 0.25 },
    originalScores: { unchanged: 1, picky: 0.5, polite: 1 },
  })
  expect(summary.scores['polite']).toMatchObject({
    mean: 0.625,
    original: { mean: 1 },
    difference: { mean: -0.375 },
  })
  expect((await world.get('/v1/usage?groupBy=purpose')).data).toContainEqual(
    expect.objectContaining({ purpose: 'judge', calls: 3 }),
  )

  await world.ok('DELETE', '/v1/users/ann')
  const left = await world.get(`/v1/evals/${id}`)
  expect(left).toMatchObject({
    summary: { runs: 1, scores: { polite: { mean: 0.25 } } },
    results: [{ runId: bob.id }],
  })
  expect(JSON.stringify(left)).not.toContain(ann.id)
  await world.drained()
  expect(await tablesWith(world, 'qzann')).toEqual([])
  await expectCleanRebuild(world)
  expect((await world.start('', '--metadata', 'plan=free').exited).stderr).toContain('No ended run')
})

test("a router's runs are those that were sent to it", async () => {
  const world = await startFleet({ agents: { desk: { routes: { shop: 'shop' } }, shop: {} } })
  const routed = await world.run({ agent: 'desk', input: 'do:' })
  await world.record(1)
  const { stdout } = await world.start('', '--agent', 'desk').exited
  expect(world.report().results).toMatchObject([{ runId: routed.id }])
  expect(stdout).toMatch(/\nsame_output +0\.000\n[^]*\+ Fresh/)
})

test('the table says why forks have failed, and they cannot be retried', async () => {
  const world = await startFleet()
  await world.record(2)
  const neverStarted = await world.accept({ agent: 'shop', runAt: '2099-01-01T00:00:00Z' })
  await world.post(`/v1/runs/${neverStarted.id}/cancel`)
  expect((await world.start('', '--status', 'cancelled').exited).stderr).toContain('No ended run')

  await world.ok('PUT', '/v1/budgets/all', { per: 'app', limitTokens: 1, period: 'day' })
  expect((await world.start('').exited).stdout).toMatch(/\n2 failed with budget_exceeded: \w/)
  const { forkId } = world.report().results[0]!
  await expect(world.post(`/v1/runs/${forkId}/retry`)).rejects.toThrow(/409.*eval again/)
})

test('cases from a file run on an empty database, with the results that they give', async () => {
  const { env, model } = await createSetting({ RUNLORE_CONFIG }, 'empty')
  model.script = planner
  const cwd = tempFolder()
  const run = (text: string, ...args: string[]) => {
    writeFileSync(join(cwd, 'cases.jsonl'), text)
    return runlore(['eval', '--agent', 'fresh', '--file', 'cases.jsonl', '--json', ...args], {
      env,
      cwd,
    })
  }
  const cases = [
    { input: 'do: count', toolResults: { count: 'seven' }, expected: ' FRESH | seven.' },
    {
      input: 'do: count, count',
      toolResults: [1, 2].map((output) => ({ tool: 'count', input: { of: 'count' }, output })),
      expected: 'Fresh | 1 | 2',
    },
    { input: 'do: count', expected: 'Fresh | seven' },
    { input: 'do: refuse' },
  ]
  const { code, stdout } = await run(
    `\uFEFF${cases.map((each) => JSON.stringify(each)).join('\r\n\r\n')}\r\n`,
  )
  const { results }: Eval = JSON.parse(stdout)
  expect([
    code,
    results
      .toSorted((a, b) => a.line! - b.line!)
      .map(({ runId, line, scores }) => [runId, line, scores]),
  ]).toEqual([
    0,
    [
      [null, 1, { succeeded: 1, matches_expected: 1 }],
      [null, 3, { succeeded: 1, matches_expected: 1 }],
      [null, 5, { succeeded: 1, matches_expected: 0 }],
      [null, 7, { succeeded: 0 }],
    ],
  ])
  const sent = model.requests.length
  expect((await run('{"input": "a"}\n{"inptu": "b"}')).stderr).toMatch(
    /cases.jsonl, line 2: .*inptu/,
  )
  expect((await run('{"input": "a"}', '--min', 'succeded=1')).stderr).toContain(
    'no score "succeded"',
  )
  expect(model.requests).toHaveLength(sent)
})

test('--max-usd stops it under the cap, and needs a price', async () => {
  const world = await startFleet()
  await world.record(12)
  // A run costs ten cents.
  expect(await world.start('priced', '--max-usd', '0.55').exited).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/5 of 12 runs of shop, for \$0\.5000\. It stopped at --max-usd/),
  })
  expect(world.model.requests).toHaveLength(12 + 5)
  expect(await world.start('', '--max-usd', '5').exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no price'),
  })
  expect(world.model.requests).toHaveLength(12 + 5 + 1)
})

test.for([
  ["the fleet's", { 'compatible:chat': { maxConcurrent: 1 } }, 1],
  ['its own', {}, 2],
] as const)(
  "an eval keeps to %s quota, and leaves the fleet's as it was",
  async ([, models, most]) => {
    const world = await startFleet({ models })
    await world.record(6)
    const quotas = () =>
      world.sql`select model, max_concurrent from runlore.model_gates where max_concurrent > 0`
    const before = await quotas()
    let [inFlight, peak] = [0, 0]
    world.model.script = async (request) => {
      peak = Math.max(peak, ++inFlight)
      // Until all the others have either come or been put in line.
      await waitFor(
        async () =>
          (
            await world.sql`
      select from runlore.runs where fork and (status in ('queued', 'running'))`
          ).length <= inFlight,
      )
      inFlight--
      return planner(request)
    }
    expect((await world.start('quota').exited).code).toBe(0)
    expect([world.report().results.length, peak <= most, await quotas()]).toEqual([6, true, before])
  },
)

test.for(['SIGINT', 'SIGKILL'] as const)(
  'an eval that gets %s keeps its rows and leaves nothing running',
  async (signal) => {
    const world = await startFleet()
    await world.record(1, 'do: helper')
    await world.record(2)
    const gate = createGate()
    world.model.script = async (request) => (
      request.system === 'Helper' && (await gate.pass()),
      planner(request)
    )
    const { child, exited } = world.start('', '--concurrency', '1')
    await gate.reached
    child.kill(signal)
    if (signal === 'SIGINT') {
      const { code, stderr } = await exited
      expect([code, world.report().results.length]).toEqual([130, 2])
      expect(stderr).not.toContain('Scored 3')
    }

    await waitFor(
      async () =>
        (await world.sql`select from runlore.runs where finished_at is null`).length === 0,
      { timeoutMs: 40_000 },
    )
    await world.drained()
    const [{ id }] = (await world.get('/v1/evals')).data
    expect(await world.get(`/v1/evals/${id}`)).toMatchObject({
      status: 'interrupted',
      total: 3,
      summary: { runs: 2 },
    })
    expect(
      await world.sql`select from runlore_jobs._private_tasks where identifier like '%@eval%'`,
    ).toHaveLength(0)
  },
)
