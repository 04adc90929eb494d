import type { Event } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { blockOf, readLines } from './recall/lines.ts'
import { knowledgeBlock } from './spaces/for-run.ts'
import { readPassages } from './spaces/search.ts'

/** The block that a run was given, less what has been erased since. */
export async function readRecalled(
  log: Log,
  { type, data }: Event<'memory.recalled' | 'knowledge.recalled'>,
): Promise<string | undefined> {
  if (type === 'memory.recalled') return blockOf(await readLines(log, data.items))
  return knowledgeBlock(await readPassages(log, data.items))
}
