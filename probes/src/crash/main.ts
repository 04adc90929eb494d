import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { messageOf } from '@runlore/contracts'
import { runCrashProbe } from './probe.ts'
import { timeRecoveries } from './recoveries.ts'
import { timeTakeovers } from './takeovers.ts'

const USAGE = `Usage: ./run crash [--seed N] [--runs N] [--without-fence] [--takeovers N] [--recoveries N]

Starts a Postgres, 2 APIs and 3 workers of its own, breaks them while they work, and checks what
must hold. Exits with 1 on any FAIL.

  --seed N         decides the faults, their targets and their lengths (random)
  --runs N         how many runs of three steps to send (2000)
  --without-fence  removes the fence first, so that the probe should fail
  --takeovers N    instead, times N takeovers after kill -9, at default settings
  --recoveries N   instead, times N recoveries from each fault of the network and the disk`

function whole(name: string, text: string, min: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text)
  throw new Error(`--${name} must be a whole number, ${min} or more.`)
}

async function main(): Promise<boolean> {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: String(randomInt(1_000_000)) },
      runs: { type: 'string', default: '2000' },
      'without-fence': { type: 'boolean' },
      takeovers: { type: 'string' },
      recoveries: { type: 'string' },
      help: { type: 'boolean' },
    },
  })
  if (values.help) {
    console.log(USAGE)
    return true
  }
  const seed = whole('seed', values.seed, 0)
  const runs = whole('runs', values.runs, 1)
  const interrupted = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.once(name, () => interrupted.abort(new Error('Interrupted.')))
  }

  for (const [flag, time] of [
    ['takeovers', timeTakeovers],
    ['recoveries', timeRecoveries],
  ] as const) {
    if (values[flag] === undefined) continue
    await time(whole(flag, values[flag], 1), interrupted.signal, console.log)
    return true
  }

  console.log(`seed ${seed}, ${runs} runs`)
  const verdicts = await runCrashProbe({
    seed,
    runs,
    withoutFence: values['without-fence'],
    signal: interrupted.signal,
    say: console.log,
  })
  for (const { invariant, violations } of verdicts) {
    console.log(`${violations.length === 0 ? 'PASS' : 'FAIL'}  ${invariant}`)
    for (const violation of violations.slice(0, 3)) console.log(`      ${violation}`)
    if (violations.length > 3) console.log(`      and ${violations.length - 3} more`)
  }
  return verdicts.every(({ violations }) => violations.length === 0)
}

const passed = await main().catch((error: unknown) => console.error(messageOf(error)))
process.exitCode = passed ? 0 : 1
