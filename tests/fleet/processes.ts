import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { waitFor } from '@runlore/testing'
import { spawnRunlore, tempFolder } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { callNamedTool, QUICK_REAPING, scriptSteps } from './support.ts'
import config from './worker-config.ts'

/** An API in the test's process, and a way to start workers that can be killed. */
export async function startFleet(extra: Record<string, string> = {}) {
  const { env, model } = await createSetting({ ...QUICK_REAPING, ...extra })
  const api = await startNode(env, config, false)
  const cwd = tempFolder()
  scriptSteps(model, callNamedTool)

  async function startWorker(own: Record<string, string> = {}) {
    const RUNLORE_CONFIG = join(import.meta.dirname, 'worker-config.ts')
    const worker = spawnRunlore(['worker'], { cwd, env: { ...env, RUNLORE_CONFIG, ...own } })
    const [, id] = await worker.printed(/worker (\S+) is ready/)
    return { ...worker, id }
  }

  function lines(name: 'calls' | 'aborts') {
    const file = join(cwd, name)
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []
  }

  return {
    api,
    env,
    model,
    startWorker,
    lines,
    toolCalled: (times = 1) => waitFor(() => lines('calls').length >= times),
    finishTools: () => writeFileSync(join(cwd, 'go'), ''),
  }
}
