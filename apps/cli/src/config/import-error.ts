import { relative } from 'node:path'
import { messageOf } from '@runlore/contracts'

/** Why a file could not be imported, on one line, with the place in the user's code if it is known. */
export function describeImportError(error: unknown): string {
  const [first = '', ...rest] = messageOf(error).split('\n')
  // jiti gives the place under its message. An error that the code has thrown has it in its stack.
  const stack = error instanceof Error ? (error.stack ?? '').split('\n') : []
  const place = [...rest, ...stack.filter((line) => /^\s+at /.test(line)).slice(0, 1)]
    .map((line) => /(?:^[\s-]*|\(|at |file:\/\/)(\/[^/][^?:)]*)(?:\?[^:]*)?(:\d+)?/.exec(line))
    .find((match) => match && !match[1]?.includes('/node_modules/'))
  return place ? `${first.trim()} (${relative('.', place[1] ?? '')}${place[2] ?? ''})` : first
}
