import type { Query } from './pg-pool.ts'

// What this folder and db/functions/outbox/graphile were written against.
export const KNOWN_VERSION = '0.18.0'
export const KNOWN_MIGRATION = 20

export const REINSTALL = `Install graphile-worker ${KNOWN_VERSION}, with no override or patch.`
export const TAKE_JOBS = 'select * from runlore.take_jobs($1, $2, $3, $4)'

/** Statements that go through as they are, by their names or else by how they begin. */
const UNCHANGED = [
  /^(fail_jobs?|clear_stale_locks)\//,
  /^insert into "runlore_jobs"\._private_tasks as tasks \(identifier\) /,
  /^select id, identifier from "runlore_jobs"\._private_tasks /,
]

/** What we send for a statement of a running graphile-worker. Undefined if we do not know it. */
export function ownVersion(query: Query, lastApps: Map<string, string>): Query | undefined {
  const { name = query.text, values = [] } = query
  const [, verb, count] = /^(get|return|complete)_jobs?(\d*)\//.exec(name) ?? []
  if (verb === 'get') {
    const lastApp = lastApps.get(values[0] as string) ?? ''
    return { text: TAKE_JOBS, values: [...values, count || 1, lastApp] }
  }
  if (verb === 'return') return { text: 'select from runlore.return_jobs($1, $2)', values }
  if (verb === 'complete') {
    return { text: 'select from runlore.finish_jobs($1)', values: [values.flat()] }
  }
  return UNCHANGED.some((pattern) => pattern.test(name)) ? query : undefined
}
