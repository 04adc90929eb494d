import { afterString, BODY, encode, Frontend, readString, typeOf } from './messages.ts'

/** Where a message names a prepared statement, if it does. */
export function statementNameOffset(message: Buffer): number | undefined {
  switch (typeOf(message)) {
    case Frontend.parse:
      return BODY
    case Frontend.bind:
      return afterString(message, BODY)
    case Frontend.describe:
    case Frontend.close:
      // The alternative is a portal, which ends with its transaction and so cannot clash.
      return readString(message, BODY).startsWith('S') ? BODY + 1 : undefined
    default:
      return undefined
  }
}

export function closeStatement(name: string): Buffer {
  return encode(Frontend.close, `S${name}\0`)
}
