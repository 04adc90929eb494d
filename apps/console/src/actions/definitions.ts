import { hasStatus } from '../connection.ts'

interface Versioned {
  name: string
  /** Undefined for one that does not exist yet. */
  version: number | null | undefined
}

/** A PUT replaces a whole definition, so it must not undo a colleague's change that was never seen. */
export async function changeAsShown<T>(
  definitions: { get(name: string): Promise<Versioned> },
  shown: Versioned,
  change: () => Promise<T>,
): Promise<T> {
  const now = await definitions.get(shown.name).catch((error: Error) => {
    if (hasStatus(error, 404)) return undefined
    throw error
  })
  if (now?.version === shown.version) return change()
  if (shown.version === undefined)
    throw new Error(`“${shown.name}” exists already. Choose another name.`)
  throw new Error(
    `Somebody has ${now ? 'changed' : 'removed'} “${shown.name}” since you looked. Look again first.`,
  )
}
