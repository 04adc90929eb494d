// The config of the fleet under test. Its tools write each call down in a ledger, outside Runlore.
import { appendFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { WorkflowRun } from '@runlore/contracts'
import { PARCELS, SIGNALS } from './flows.ts'

async function note(line: string, ms: number): Promise<void> {
  appendFileSync(process.env['CRASH_LEDGER'] ?? '', `${line}\n`)
  // Long enough for faults to land in the middle of calls.
  await sleep(ms)
}

const step = (run: WorkflowRun, name: string, idempotent = true): Promise<void> =>
  run.step(name, () => note(`${run.id} ${name}`, 100), { idempotent })

async function ship(_: unknown, run: WorkflowRun): Promise<unknown[]> {
  const taken: unknown[] = []
  while (taken.length < SIGNALS) {
    taken.push(await run.waitFor('item'))
    await step(run, `add ${taken.length}`)
  }
  await step(run, 'charge', false).catch(() => {})
  await run.sleep('settle', { seconds: 0.2 })
  const parcels = Array.from({ length: PARCELS }, () => ({ agent: 'pack', input: null }))
  await run.map('parcels', parcels, { concurrency: 2 })
  return taken
}

function recordingTool(idempotent: boolean) {
  return {
    idempotent,
    inputSchema: { type: 'object' },
    async execute(_input: unknown, { idempotencyKey }: { idempotencyKey: string }) {
      await note(idempotencyKey, 200)
      return 'done'
    },
  }
}

export default {
  agents: { clerk: { tools: ['charge', 'lookup'] } },
  workflows: {
    ship: { run: ship },
    pack: { run: (_: unknown, run: WorkflowRun): Promise<void> => step(run, 'pack') },
    tick: { run: (): null => null },
  },
  tools: { charge: recordingTool(false), lookup: recordingTool(true) },
}
