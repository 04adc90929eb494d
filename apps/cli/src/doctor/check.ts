/** `fail` means that something cannot work. `warn` means that it works, but needs a look. */
export interface Check {
  name: string
  status: 'ok' | 'warn' | 'fail'
  detail: string
  /** How to mend it. */
  fix?: string
}

export function ok(name: string, detail: string): Check {
  return { name, status: 'ok', detail }
}

export function warn(name: string, detail: string, fix: string): Check {
  return { name, status: 'warn', detail, fix }
}

export function fail(name: string, detail: string, fix: string): Check {
  return { name, status: 'fail', detail, fix }
}

/** A setup error says what is wrong, and in its last sentence what to do. */
export function failFrom(name: string, message: string, otherwise: string): Check {
  const [, detail, fix] = /^(.*\.) ([A-Z].*)$/s.exec(message) ?? []
  return fail(name, detail ?? message, fix ?? otherwise)
}
