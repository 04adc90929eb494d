import { messageOf, type SandboxLimits } from '@runlore/contracts'
import type { SandboxBackend } from '../backend.ts'

/** Runs an empty program. Says what went wrong, unless one of the languages works. */
export async function tryOut(
  backend: SandboxBackend,
  limits: SandboxLimits,
): Promise<string | undefined> {
  let problem: string | undefined
  for (const language of backend.languages.toReversed()) {
    try {
      const { signal } = new AbortController()
      const result = await backend.execute({ language, code: '', files: new Map(), limits, signal })
      if (result.exitCode === 0) return undefined
      problem ??= `An empty program failed: ${result.stoppedBy ?? result.stderr.trim()}`
    } catch (error) {
      problem ??= messageOf(error)
    }
  }
  return problem?.replace(/\.?$/, '.')
}
