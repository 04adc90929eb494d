import { randomUUID } from 'node:crypto'
import { type Boot, probeMemoryChain } from '@runlore/probes'
import type { Command } from 'commander'
import { wire } from '../create-runlore.ts'
import { loadConfig } from '../load-config.ts'
import type { Env } from '../settings.ts'
import { jsonOption } from './context.ts'
import { printable, printJson } from './print.ts'

export function addProbeCommand(program: Command): void {
  program
    .command('probe')
    .description('check the memory chain from end to end, in a scratch app; safe in production')
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const { databaseUrl, dataDir } = await loadConfig()
      const links = await probeMemoryChain(
        scratchBoot(process.env, { databaseUrl, dataDir }),
        (link) => {
          if (!json)
            console.log(
              printable(`${link.status}  ${link.name}${link.detail ? `: ${link.detail}` : ''}`),
            )
        },
      )
      const passed = links.every((link) => link.status === 'PASS')
      if (json) printJson({ passed, links })
      if (!passed) process.exitCode = 1
    })
}

/** Boots the production wiring for a new scratch app. It never migrates a database that is in use. */
export function scratchBoot(
  env: Env,
  where: { databaseUrl?: string; dataDir?: string } = {},
): Boot {
  return async (config) => {
    const app = `scratch:${randomUUID()}`
    const options = { env: { LOG_LEVEL: 'error', ...env }, migrate: false, scratchApp: app }
    const { runlore, runtime } = wire({ ...config, ...where }, options)
    await runlore.ready()
    return { app, runlore, sql: (await runtime).database.log.sql }
  }
}
