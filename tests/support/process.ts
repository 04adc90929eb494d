import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { waitFor } from '@runlore/testing'
import { onTestFinished } from 'vitest'

const MAIN = join(import.meta.dirname, '../../apps/cli/src/main.ts')

/**
 * What every process that a test starts is given. With the cache, Node does not strip the types from
 * the sources and compile them each time, which is two thirds of a start.
 */
export const BASE_ENV = {
  PATH: process.env['PATH'],
  NODE_COMPILE_CACHE: join(import.meta.dirname, '../../node_modules/.cache/node'),
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'runlore-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export interface ProcessOptions {
  env: Record<string, string>
  cwd?: string
}

/** The runlore command as a process of its own, with only this environment. It dies with the test. */
export function spawnRunlore(args: string[], { env, cwd = tempFolder() }: ProcessOptions) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { ...BASE_ENV, PORT: '0', ...env },
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
  let closed = false
  const exited = once(child, 'close').then(([code]) => {
    closed = true
    return { code: code as number | null, ...output }
  })
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await exited
  })

  /** Waits until standard output matches. */
  async function printed(pattern: RegExp) {
    await waitFor(() => pattern.test(output.stdout) || closed, { what: `output like ${pattern}` })
    const match = pattern.exec(output.stdout)
    if (!match) throw new Error(`runlore ${args.join(' ')} exited: ${output.stderr}`)
    return match
  }
  return { child, output, exited, printed }
}

/** Runs a command to its end. */
export const runlore = (args: string[], options: ProcessOptions) =>
  spawnRunlore(args, options).exited
