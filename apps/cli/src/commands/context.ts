import { nameSchema } from '@runlore/contracts'
import { InvalidArgumentError, Option } from 'commander'
import type { MigrationMode } from '../database.ts'
import { loadConfig } from '../load-config.ts'
import { openRuntime, type Runtime } from '../runtime.ts'

/** Opens Runlore as the environment and the config describe it, for the length of one command. */
export async function withRuntime<T>(
  work: (runtime: Runtime) => Promise<T>,
  migration: MigrationMode = 'install',
  env = process.env,
): Promise<T> {
  const runtime = await openRuntime(await loadConfig(), {
    env,
    migration,
    isCommand: true,
  })
  try {
    return await work(runtime)
  } finally {
    await runtime.close()
  }
}

export function appOption(description = 'the app to act in'): Option {
  return new Option('--app <app>', description).argParser((app) => {
    const mistake = nameSchema.safeParse(app).error?.issues[0]
    if (mistake) throw new InvalidArgumentError(`It ${mistake.message}.`)
    return app
  })
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON')
}
