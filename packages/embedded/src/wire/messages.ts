// A Postgres protocol message is a type byte, a four-byte length, and a body.
export const BODY = 5

export const Frontend = {
  bind: 'B',
  close: 'C',
  describe: 'D',
  execute: 'E',
  flush: 'H',
  parse: 'P',
  query: 'Q',
  sync: 'S',
  terminate: 'X',
} as const

export const Backend = {
  authentication: 'R',
  error: 'E',
  keyData: 'K',
  notification: 'A',
  parameterStatus: 'S',
  ready: 'Z',
} as const

export function typeOf(message: Buffer): string {
  return message.toString('latin1', 0, 1)
}

/** Strings are written as they are: end them with \0 where the protocol wants one. */
export function encode(type: string, ...body: (Buffer | string)[]): Buffer {
  const parts = body.map((part) => (typeof part === 'string' ? Buffer.from(part) : part))
  const message = Buffer.concat([Buffer.alloc(BODY, type), ...parts])
  message.writeInt32BE(message.length - 1, 1)
  return message
}

export function readString(message: Buffer, start: number): string {
  return message.toString('utf8', start, message.indexOf(0, start))
}

/** The offset just past the string that begins at `start`. */
export function afterString(message: Buffer, start: number): number {
  return message.indexOf(0, start) + 1
}

/** Where the SQL of a Query or Parse message begins. */
export function sqlOffset(message: Buffer): number | undefined {
  if (typeOf(message) === Frontend.query) return BODY
  return typeOf(message) === Frontend.parse ? afterString(message, BODY) : undefined
}

export function replaceString(message: Buffer, start: number, text: string): Buffer {
  const rest = message.subarray(afterString(message, start))
  return encode(typeOf(message), message.subarray(BODY, start), `${text}\0`, rest)
}

export function query(sql: string): Buffer {
  return encode(Frontend.query, `${sql}\0`)
}

export function fatalError(code: string, text: string): Buffer {
  return encode(Backend.error, `SFATAL\0VFATAL\0C${code}\0M${text}\0\0`)
}
