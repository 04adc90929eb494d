import { createHash } from 'node:crypto'
import { toStorableJson } from '@runlore/contracts'
import { type Log, perLog } from '@runlore/log'
import type { OfferedTool } from './tools.ts'

const stored = perLog(() => new Set<string>())

/** Stores a list of tools once, beside the agents' definitions, and gives the hash that pins it. */
export async function storeTools(log: Log, scope: string, tools: OfferedTool[]): Promise<string> {
  const definition = toStorableJson({ tools })
  const hash = createHash('sha256').update(scope).update(definition).digest('hex').slice(0, 32)
  if (stored(log).has(hash)) return hash
  await log.sql`
    insert into runlore.agent_definitions (hash, scope, definition)
    values (${hash}, ${scope}, ${definition}::text::json)
    on conflict do nothing`
  stored(log).add(hash)
  return hash
}

export async function loadTools({ sql }: Log, hash: string): Promise<OfferedTool[] | undefined> {
  const [row] = await sql<{ definition: { tools: OfferedTool[] } }[]>`
    select definition from runlore.agent_definitions where hash = ${hash}`
  return row?.definition.tools
}
