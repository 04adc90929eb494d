// How long each back end takes to run an empty program, from the call to the result.
import { loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import { messageOf, sandboxConfigSchema, type SandboxLanguage } from '@runlore/contracts'
import { createSandbox, type Sandbox } from '@runlore/sandbox'

const TARGET_MS = { quickjs: 200, bubblewrap: 200, container: 2000 }
const ROUNDS = 11

async function measure(
  sandbox: Sandbox,
  language: SandboxLanguage,
  target: number,
): Promise<string> {
  const times: number[] = []
  while (times.length < ROUNDS) times.push((await sandbox.execute({ language, code: '' })).ms)
  const median = times.toSorted((a, b) => a - b)[ROUNDS >> 1]!
  const verdict = median < target ? 'within' : 'OVER'
  return `${String(median).padStart(5)} ms  ${verdict} ${target} ms  (first: ${times[0]} ms)`
}

/** `--container` takes that back end's config, as JSON. */
export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { container: { type: 'string', default: '{}' } } })
  console.log(`Sandbox start, median of ${ROUNDS} (load average ${loadavg()[0]!.toFixed(1)})`)
  for (const [backend, target] of Object.entries(TARGET_MS)) {
    const own = backend === 'container' ? (JSON.parse(values.container) as object) : {}
    const sandbox = createSandbox(sandboxConfigSchema.parse({ ...own, backend }))
    const problem = await sandbox.check()
    if (problem) console.log(`${backend.padEnd(12)}not available: ${problem}`)
    for (const language of problem ? [] : sandbox.languages) {
      const verdict = await measure(sandbox, language, target).catch(
        (error: unknown) => `not available: ${messageOf(error)}`,
      )
      console.log(`${backend.padEnd(12)}${language.padEnd(12)}${verdict}`)
    }
  }
}
