import { messageOf } from '@runlore/contracts'
import { createSandbox } from '@runlore/sandbox'
import { backendsOf, type LoadedConfig } from '../plugins/load.ts'
import { type Check, failFrom, ok } from './check.ts'

export async function checkSandbox(config: LoadedConfig): Promise<Check> {
  const otherwise = 'Mend it, or choose another sandbox.backend.'
  try {
    const sandbox = createSandbox(config.sandbox, backendsOf(config.plugins))
    const problem = await sandbox.check()
    if (problem) return failFrom('sandbox', problem, otherwise)
    return ok('sandbox', `${sandbox.name}, for ${sandbox.languages.join(' and ')}`)
  } catch (error) {
    return failFrom('sandbox', messageOf(error), otherwise)
  }
}
