import { createHash } from 'node:crypto'
import { type ClientOptions, createClient, type RunloreClient, RunloreError } from '@runlore/client'

export interface ConnectionOptions extends Pick<ClientOptions, 'maxRetries' | 'fetch'> {
  /** The default is RUNLORE_URL, or else where `runlore start` puts the API. */
  url?: string | undefined
  /** The default is RUNLORE_API_KEY. */
  apiKey?: string | undefined
  /** The Runlore app of everything, whatever its ADK `appName`. */
  app?: string | undefined
}

/** The Runlore app of an ADK app: its name, or if Runlore refuses that, one made from it. */
export function runloreApp(appName: string): string {
  if (/^\w[\w.-]{0,63}$/.test(appName)) return appName
  const readable = appName.replace(/\W+/g, '_').slice(0, 40) || '_'
  return `${readable}-${createHash('sha256').update(appName).digest('hex').slice(0, 16)}`
}

export type InApp = <T>(appName: string, use: (client: RunloreClient) => Promise<T>) => Promise<T>

export function connect(options: ConnectionOptions): InApp {
  const url = options.url || process.env['RUNLORE_URL'] || undefined
  const apiKey = options.apiKey || process.env['RUNLORE_API_KEY']
  if (!apiKey) throw new Error('Pass apiKey, or set RUNLORE_API_KEY.')

  return async (appName, use) => {
    const app = options.app ?? runloreApp(appName)
    try {
      return await use(createClient({ ...options, url, apiKey, app }))
    } catch (error) {
      if (!isMissing(error, 'app')) throw error
      throw new RunloreError(404, {
        code: 'not_found',
        detail:
          `This API key is not for the app "${app}". ` +
          "Pass the key's own app as `app`, or use an admin key.",
      })
    }
  }
}

export function hasCode(error: unknown, code: string): error is RunloreError {
  return error instanceof RunloreError && error.code === code
}

/** A 404 of a wrong URL or another key's app must not pass for a missing session. */
export function isMissing(error: unknown, what: 'app' | 'session' = 'session'): boolean {
  return hasCode(error, 'not_found') && error.message.includes(`no such ${what}.`)
}

export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error
}

/** Nothing can be stored under any other text. */
export function isId(text: string): boolean {
  return /^(?!\.\.?$).{1,256}$/su.test(text) && text.isWellFormed() && !text.includes('\0')
}
