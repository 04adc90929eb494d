import type { Sql } from '@runlore/log'
import { probeMemoryChain } from '@runlore/probes'
import { expect, test } from 'vitest'
import { scratchBoot } from '../../apps/cli/src/commands/probe.ts'
import { runlore, tempFolder } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'

test('the command passes on the embedded database, with nothing set', async () => {
  const { code, stdout } = await runlore(['probe'], { env: {}, cwd: tempFolder() })
  expect(stdout).toMatch(/^(PASS {2}.+\n)+$/)
  expect(stdout).toContain('preference:risk_level = 稳健型')
  expect(code).toBe(0)
})

test("it leaves a production app's runs, agents and handlers alone", async () => {
  const world = await startWorld({}, { worker: false })
  const run = await world.accept({ agent: 'demo', userId: 'probe-user', sessionId: 'first' })
  const tables = [
    'streams',
    'events',
    'contents',
    'outbox',
    'subscriptions',
    'agents',
    'agent_definitions',
  ]
  const snapshot = () =>
    Promise.all(
      tables.map(
        (table) => world.sql`select t::text from runlore.${world.sql(table)} t order by 1`,
      ),
    )
  const before = await snapshot()
  const failures = async () =>
    (await probeMemoryChain(scratchBoot(world.env), () => {})).filter(
      ({ status }) => status !== 'PASS',
    )
  expect(await failures()).toEqual([])
  expect(await snapshot()).toEqual(before)

  // Nor does a production worker, or another probe, take the probe's work.
  await world.runlore.startWorker()
  expect((await world.ended(run)).status).toBe('succeeded')
  await world.drained()
  const asked = world.model.requests.length
  expect(await Promise.all([failures(), failures()])).toEqual([[], []])
  expect(world.model.requests).toHaveLength(asked)
})

const beforeInsert = (table: string, body: string) => `
  create function public.fault() returns trigger language plpgsql
  as $$ begin ${body} end $$;
  create trigger fault before insert on runlore.${table}
  for each row execute function public.fault()`

const emptied = (signature: string) => async (sql: Sql) => {
  const [row] = await sql`select pg_get_functiondef(${`runlore.${signature}`}::regproc) as source`
  await sql.unsafe(row!['source'].replace(/\$function\$[^]*\$function\$/, () => '$$ begin end $$'))
}

const faults: [fault: string, link: string, apply: string | ((sql: Sql) => Promise<void>)][] = [
  ['the agent is not registered', 'is accepted', 'delete from runlore.agents'],
  [
    'nothing executes runs',
    'run succeeds',
    `delete from runlore.subscriptions where handler = 'run.execute'`,
  ],
  [
    'nothing extracts',
    'extractor is called',
    `delete from runlore.subscriptions where handler = 'memory.extract'`,
  ],
  [
    'the extraction event is lost',
    'same transaction',
    beforeInsert(
      'events',
      `if new.type = 'memory.extraction_requested' then new.type := 'lost'; end if; return new;`,
    ),
  ],
  [
    'the event holds text',
    'has no text',
    beforeInsert(
      'events',
      `if new.type = 'memory.extraction_requested'
        then new.data := new.data || '{"text": "x"}';
      end if; return new;`,
    ),
  ],
  [
    'a delivery is stuck',
    'outbox drains',
    beforeInsert(
      'outbox',
      `if new.handler = 'memory.extract' then new.status := 'parked'; end if; return new;`,
    ),
  ],
  ['facts are not projected', 'from 0 to 1', emptied('project_facts')],
  [
    'the sentence is stored as the value',
    "not the user's sentence",
    beforeInsert(
      'contents',
      `new.content := replace(
        new.content::text, '"value":"稳健型"', '"value":"我的风险偏好是稳健型"');
      return new;`,
    ),
  ],
  [
    'recall is not recorded',
    'later session recalls',
    beforeInsert(
      'events',
      `if new.type = 'memory.recalled' then new.type := 'lost'; end if; return new;`,
    ),
  ],
  [
    'two users are taken for one',
    'no other',
    beforeInsert(
      'streams',
      `if new.user_name = 'probe-other-user' then new.user_name := 'probe-user'; end if;
      return new;`,
    ),
  ],
  [
    'a finished delivery is forgotten',
    'second delivery',
    `create function public.fault() returns trigger language plpgsql as $$
    begin delete from runlore.outbox where handler = 'memory.extract' and status = 'done';
    return null; end $$;
    create trigger fault after update on runlore.outbox execute function public.fault()`,
  ],
  [
    "a tool's result is lost",
    'a tool is called',
    beforeInsert('contents', `new.content := replace(new.content::text, 'is 42', ''); return new;`),
  ],
  [
    'a route leads elsewhere',
    'intent is routed',
    beforeInsert(
      'events',
      `if new.type = 'run.routed' then new.data := new.data || '{"agent": "probe"}'; end if;
      return new;`,
    ),
  ],
  ['clean-up does nothing', 'nothing is left', emptied('drop_scratch_app')],
]

test.for(faults)('when %s, the link "%s" fails', async ([, link, apply]) => {
  const { env } = await createSetting()
  const links = await probeMemoryChain(
    async (config) => {
      const booted = await scratchBoot(env)(config)
      await (typeof apply === 'string' ? booted.sql.unsafe(apply).simple() : apply(booted.sql))
      return booted
    },
    () => {},
    // Only these two faults are found by waiting in vain.
    /succeeds|drains/.test(link) ? 1 : 15,
  )
  expect(links.find(({ name }) => name.includes(link))).toMatchObject({
    status: 'FAIL',
    detail: expect.any(String),
  })
})

test('the command exits with 1 when a link fails', async () => {
  const world = await startWorld({}, { worker: false })
  await emptied('project_facts')(world.sql)
  const { code, stdout } = await runlore(['probe', '--json'], { env: world.env })
  expect([code, JSON.parse(stdout).passed]).toEqual([1, false])
})
