import { destination, type Logger, pino } from 'pino'

export type { Logger }

export const logLevels = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const

/** Writes JSON lines to standard error, which leaves standard output to a command's result. */
export function createLogger(level: (typeof logLevels)[number]): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: withoutMessage },
    },
    destination({ dest: 2, sync: true }),
  )
}

/** An error's message may quote a user, and logs cannot be erased. Its kind and place cannot. */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error }
  const frames = (error.stack ?? '').replace(error.message, '').split('\n')
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    stack: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()),
  }
}
