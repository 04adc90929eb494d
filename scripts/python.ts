// The Python package's tests and checks, in a virtual environment under .toolchain.
// `node scripts/python.ts check` runs ruff and mypy, and `… test [pytest arguments]` runs pytest.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE = join(import.meta.dirname, '../packages/python')
const VENV = join(import.meta.dirname, '../.toolchain/python')
const PYTHON = join(VENV, 'bin/python')
const PREPARED = join(VENV, 'prepared')
const IS_USABLE = 'import sys, ensurepip, venv; sys.exit(sys.version_info < (3, 11))'

const [task, ...args] = process.argv.slice(2)

async function run(program: string, ...programArgs: string[]): Promise<number> {
  const env = { ...process.env, PYTHONPYCACHEPREFIX: join(VENV, 'bytecode') }
  const child = spawn(program, programArgs, { cwd: PACKAGE, stdio: 'inherit', env })
  const interrupt = (): boolean => child.kill('SIGINT')
  process.on('SIGINT', interrupt)
  const [code] = (await once(child, 'exit')) as [number | null]
  process.off('SIGINT', interrupt)
  return code ?? 1
}

/** Returns why there is no environment, if there is none. */
async function prepare(): Promise<string | undefined> {
  const manifests = ['pyproject.toml', 'requirements-dev.txt']
  // The install points at this folder, so a moved checkout needs a new one.
  const wanted = PACKAGE + manifests.map((name) => readFileSync(join(PACKAGE, name))).join('')
  const isPrepared = existsSync(PYTHON) && existsSync(PREPARED)
  if (isPrepared && readFileSync(PREPARED, 'utf8') === wanted) return undefined

  const system = ['python3', 'python3.14', 'python3.13', 'python3.12', 'python3.11'].find(
    (name) => spawnSync(name, ['-c', IS_USABLE]).status === 0,
  )
  if (!system) return 'there is no Python 3.11 or newer with its venv module'
  console.error('Installing the Python dependencies into .toolchain')
  rmSync(VENV, { recursive: true, force: true })
  const install = ['install', '-q', '--no-compile', '--disable-pip-version-check']
  const failed =
    (await run(system, '-m', 'venv', VENV)) ||
    (await run(PYTHON, '-m', 'pip', ...install, '-r', 'requirements-dev.txt', '-e', '.[adk]'))
  if (failed) throw new Error('The Python dependencies could not be installed.')
  writeFileSync(PREPARED, wanted)
  return undefined
}

async function main(): Promise<number> {
  const reason = await prepare()
  if (reason) {
    const inCi = process.env.CI === 'true'
    const what = task === 'check' ? 'ruff and mypy' : 'pytest'
    console.error(`LEFT OUT: ${what} for packages/python, because ${reason}.`)
    if (inCi) console.error('With CI=true, this fails the run.')
    return inCi ? 1 : 0
  }
  if (task === 'test') return run(PYTHON, '-m', 'pytest', '-q', '-p', 'no:cacheprovider', ...args)
  return (
    (await run(PYTHON, '-m', 'ruff', 'format', '--check', '-q', '--no-cache')) ||
    (await run(PYTHON, '-m', 'ruff', 'check', '-q', '--no-cache')) ||
    (await run(PYTHON, '-m', 'mypy', '--cache-dir', join(VENV, 'mypy')))
  )
}

process.exitCode = await main()
