// `./run test [vitest arguments]`: provides a database, runs vitest, and cleans up after both.
// With no arguments it also runs pytest, and with `--python [pytest arguments]` only that.
// `--fast` runs the tier for use while editing.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmod, mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { reachableTempDir } from '../packages/testing/src/postgres-install.ts'
import { startPostgres, type PostgresServer } from '../packages/testing/src/postgres-server.ts'

const VITEST = join(import.meta.dirname, '../node_modules/vitest/vitest.mjs')
const PYTHON = join(import.meta.dirname, 'python.ts')
const BUILD_CONSOLE = join(import.meta.dirname, 'build-console.mjs')
const FAST_TIER = ['--project=core', '--tags-filter=!slow']
const INTERRUPTED = 130
const inCi = process.env.CI === 'true'

// Catching the signals lets the clean-up run.
const interruption = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => interruption.abort())
}

async function runNode(nodeArgs: string[], env: Record<string, string>): Promise<number> {
  if (interruption.signal.aborted) return INTERRUPTED
  const child = spawn(process.execPath, nodeArgs, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  interruption.signal.addEventListener('abort', () => child.kill('SIGINT'))
  const [code] = (await once(child, 'exit')) as [number | null]
  return interruption.signal.aborted ? INTERRUPTED : (code ?? 1)
}

async function runTests(env: Record<string, string>): Promise<number> {
  const args = process.argv.slice(2)
  if (args[0] === '--python') return runNode([PYTHON, 'test', ...args.slice(1)], env)
  if (args.includes('--fast')) {
    return runNode([VITEST, 'run', ...FAST_TIER, ...args.filter((arg) => arg !== '--fast')], env)
  }
  // Python goes first, so that the output ends with the summary of the larger suite.
  const python = args.length === 0 ? await runNode([PYTHON, 'test'], env) : 0
  // Built beforehand, or two test files could build at once, one emptying the other's folder.
  const vitest =
    (await runNode([BUILD_CONSOLE], env)) || (await runNode([VITEST, 'run', ...args], env))
  if (python !== 0 && python !== INTERRUPTED) console.error('The Python tests FAILED: see above.')
  return vitest || python
}

async function testOnEmbedded(reason: string): Promise<number> {
  const rule = '!'.repeat(80)
  const warning = [
    rule,
    'NO REAL POSTGRES: this run uses the embedded database.',
    'The tests that need a real Postgres (races, crashes) are LEFT OUT.',
    `Reason: ${reason.trim()}`,
    'To run them all, install micromamba, or set TEST_DATABASE_URL to a Postgres with pgvector.',
    ...(inCi ? ['With CI=true, this fails the run.'] : []),
    rule,
  ].join('\n')
  console.error(warning)
  const code = await runTests({ RUNLORE_TEST_EMBEDDED: '1' })
  console.error(warning)
  return code || (inCi ? 1 : 0)
}

async function testOnBestDatabase(): Promise<number> {
  if (process.env.RUNLORE_TEST_EMBEDDED === '1') return testOnEmbedded('RUNLORE_TEST_EMBEDDED=1')
  if (process.env.TEST_DATABASE_URL) return runTests({})

  let server: PostgresServer
  try {
    server = await startPostgres()
  } catch (error) {
    return interruption.signal.aborted ? INTERRUPTED : testOnEmbedded((error as Error).message)
  }
  try {
    return await runTests({ TEST_DATABASE_URL: server.url })
  } finally {
    await server.destroy()
  }
}

// The run gets a temp folder of its own, so that even interrupted tests leave no files behind.
// The Postgres installation stays outside it, for the next run.
const tempDir = reachableTempDir()
const scratch = await mkdtemp(join(tempDir, 'runlore-test-'))
await chmod(scratch, 0o711)
process.env.RUNLORE_TEST_CACHE_DIR ??= tempDir
process.env.TMPDIR = scratch
try {
  process.exitCode = await testOnBestDatabase()
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
}
