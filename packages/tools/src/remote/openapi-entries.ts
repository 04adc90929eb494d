import { invalidField, isJsonObject, type JsonObject, messageOf } from '@runlore/contracts'
import { keepListed } from './operation.ts'
import { objectOf, resolve, type Shape } from './references.ts'

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options']

/** An operation as the document lists it. */
export interface Entry {
  id: string
  method: string
  path: string
  item: JsonObject
  operation: JsonObject
  /** Why it cannot be read. Its id is then not known either, and is its method and path. */
  fault?: string
}

export function listEntries(document: JsonObject, field: string): Entry[] {
  function part(holder: JsonObject, name: string, label: string): JsonObject {
    try {
      return objectOf(resolve(document, holder[name] ?? {}, {}))
    } catch (error) {
      throw invalidField(field, `${label}: ${messageOf(error)}`)
    }
  }
  const paths = part(document, 'paths', 'paths')
  const entries = Object.keys(paths)
    .filter((path) => path.startsWith('/'))
    .flatMap((path) => {
      const item = part(paths, path, `path "${path}"`)
      const methods = METHODS.filter((method) => isJsonObject(item[method]))
      return methods.map((method) => readEntry(document, { method, path, item }))
    })
  const uses = new Map<string, number>()
  for (const { id } of entries) uses.set(id, (uses.get(id) ?? 0) + 1)
  return entries.map((entry) =>
    uses.get(entry.id) === 1 ? entry : { ...entry, id: `${entry.method} ${entry.path}` },
  )
}

const WITH_ID: Shape = { operationId: true }

function readEntry(document: JsonObject, place: Pick<Entry, 'method' | 'path' | 'item'>): Entry {
  const { method, path, item } = place
  const unnamed = { ...place, id: `${method} ${path}` }
  try {
    const operation = objectOf(resolve(document, item[method] ?? {}, WITH_ID))
    const { operationId: id } = operation
    return { ...unnamed, operation, ...(typeof id === 'string' && id && { id }) }
  } catch (error) {
    return { ...unnamed, operation: {}, fault: messageOf(error) }
  }
}

/** Those that the definition lists. One that cannot be read matters only if it may be wanted. */
export function keptEntries(
  entries: Entry[],
  listed: string[] | undefined,
  field: string,
): Entry[] {
  const ids = new Set(entries.map(({ id }) => id))
  const isSettled = listed?.every((id) => ids.has(id))
  const unread = entries.find(({ id, fault }) => fault && (!isSettled || listed?.includes(id)))
  if (unread) throw invalidField(field, `operation "${unread.id}": ${unread.fault}`)
  return keepListed(entries, listed, 'operations')
}
