import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { BASE_ENV } from '../support/process.ts'

export const ROOT = join(import.meta.dirname, '../..')

/** Runs a user's program to its end, and returns what it printed. */
export async function runProgram(file: string, env: Record<string, string>, cwd?: string) {
  const args = ['--import', join(ROOT, 'tests/support/from-source.mjs'), file]
  const options = { cwd, env: { ...BASE_ENV, ...env }, timeout: 50_000 }
  return (await promisify(execFile)(process.execPath, args, options)).stdout
}
