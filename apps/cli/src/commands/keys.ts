import { createKey, listKeys, revokeKey } from '@runlore/accounts'
import { SetupError } from '@runlore/contracts'
import { type Command, Option } from 'commander'
import { appOption, jsonOption, withRuntime } from './context.ts'
import { printJson, printTable } from './print.ts'

interface Flags {
  app?: string
  admin?: boolean
  json?: boolean
}

export function addKeysCommands(program: Command): void {
  const keys = program.command('keys').description('manage API keys')
  keys
    .command('create')
    .description('make a key, and print it once')
    .addOption(appOption('a key that sees only this app'))
    .addOption(
      new Option('--admin', 'a key for every app and the operator routes').conflicts('app'),
    )
    .addOption(jsonOption())
    .action(async ({ app, admin, json }: Flags) => {
      if (!app && !admin) throw new SetupError('Say what the key is for: --app NAME or --admin.')
      const created = await withRuntime(({ database }) => createKey(database.log, app ?? null))
      if (json) return printJson(created)
      console.log(created.key)
      console.error(`Keep it now: only its hash is stored. Its id is ${created.id}.`)
    })
  keys
    .command('list')
    .description('list the keys')
    .addOption(jsonOption())
    .action(async ({ json }: Flags) => {
      const data = await withRuntime(({ database }) => listKeys(database.log))
      if (json) return printJson({ data, nextCursor: null })
      printTable(
        ['ID', 'KEY', 'APP', 'CREATED', 'REVOKED'],
        data.map((key) => [
          key.id,
          `${key.prefix}…`,
          key.app ?? '(admin)',
          key.createdAt,
          key.revokedAt,
        ]),
      )
    })
  keys
    .command('revoke')
    .description('stop a key from working, at once')
    .argument('<id>', "the key's id, or the key itself")
    .addOption(jsonOption())
    .action(async (id: string, { json }: Flags) => {
      const revoked = await withRuntime(({ database }) => revokeKey(database.log, id))
      if (json) printJson(revoked)
      else console.log(`Revoked ${revoked.id}.`)
    })
}
