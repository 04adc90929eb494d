import { canStartPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { type CrashOptions, runCrashProbe } from './probe.ts'

const probeTest = test.runIf(await canStartPostgres())

async function failures(options: Omit<CrashOptions, 'say'>) {
  const verdicts = await runCrashProbe({ ...options, say: () => {} })
  return verdicts.filter(({ violations }) => violations.length > 0)
}

probeTest(
  'every invariant holds through one fault of each kind',
  { timeout: 400_000 },
  async ({ signal }) => {
    expect(await failures({ seed: 1, runs: 96, signal })).toEqual([])
  },
)

probeTest(
  'the probe notices when the fence is removed',
  { timeout: 400_000 },
  async ({ signal }) => {
    const faults: CrashOptions['faults'] = ['pause a worker until it is replaced']
    const failed = await failures({ seed: 1, runs: 8, faults, withoutFence: true, signal })
    expect(failed.map(({ invariant }) => invariant)).toContain(
      'only the worker that holds a run writes to it',
    )
  },
)
