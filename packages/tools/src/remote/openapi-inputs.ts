import { isHeaderName, isManagedHeader, type Json, type JsonObject } from '@runlore/contracts'
import type { Parameter, Route, Style } from './openapi-route.ts'
import { describe } from './operation.ts'
import { withKeys } from './parameter-keys.ts'
import { follow, objectOf } from './references.ts'

/** The operation is well described, but is not one that a model can call. */
export class Unsupported extends Error {}

/** A property of the tool's input, and where it goes in the request. */
interface Input<T> {
  key: string
  schema: JsonObject
  required: boolean
  route: T
}

interface Surroundings {
  path: string
  hasBody: boolean
  fixedHeaders: string[]
}

export function isJsonType(mediaType: string): boolean {
  return /^[\w.-]+\/([\w.-]+\+)?json\s*(;|$)/i.test(mediaType)
}

/** Of two declarations of a parameter the later wins: the operation's over its path's. */
export function readParameters(
  declared: JsonObject[],
  { path, hasBody, fixedHeaders }: Surroundings,
): Input<Parameter>[] {
  const inPath = Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name = '']) => name)
  const fixed = ['accept', 'authorization', 'cookie', ...fixedHeaders.map((h) => h.toLowerCase())]
  const isFree = (header: string): boolean =>
    isHeaderName(header) && !isManagedHeader(header) && !fixed.includes(header.toLowerCase())

  const found = new Map<string, Pick<Parameter, 'name' | 'in'> & { source: JsonObject }>()
  const implied: JsonObject[] = inPath.map((name) => ({ name, in: 'path' }))
  for (const source of [...implied, ...declared]) {
    const { name, in: place } = source
    if (typeof name !== 'string') throw new Error('a parameter has no name')
    if (place !== 'path' && place !== 'query' && place !== 'header') continue
    if ((place === 'header' && !isFree(name)) || (place === 'path' && !inPath.includes(name))) {
      continue
    }
    const id = `${place} ${place === 'header' ? name.toLowerCase() : name}`
    found.set(id, { name, in: place, source })
  }

  return withKeys(Array.from(found.values()), hasBody).map(({ source, key, ...where }) => {
    const [mediaType = '', media] = Object.entries(objectOf(source['content']))[0] ?? []
    const schema = objectOf(source['schema'] ?? objectOf(media)['schema'] ?? { type: 'string' })
    const style = styleOf(source, where.in === 'query' ? 'form' : 'simple')
    return {
      key,
      schema: { ...schema, ...describe(source['description']) },
      required: where.in === 'path' || source['required'] === true,
      route: { key, ...where, ...style, asJson: isJsonType(mediaType) },
    }
  })
}

function styleOf(source: JsonObject, usual: string): Style {
  const style = typeof source['style'] === 'string' ? source['style'] : usual
  const { explode } = source
  return { style, explode: typeof explode === 'boolean' ? explode : style === 'form' }
}

const FORMATS = [
  ['json', (type: string) => isJsonType(type) || /^(\*\/\*|application\/\*(\+json)?)$/.test(type)],
  ['form', (type: string) => /^application\/x-www-form-urlencoded/i.test(type)],
  ['text', (type: string) => /^text\/\w/i.test(type)],
] as const

export function readBody(
  requestBody: Json | undefined,
  document: JsonObject,
): Input<Route['body']> | undefined {
  const body = objectOf(requestBody)
  const content = objectOf(body['content'])
  const types = Object.keys(content)
  if (types.length === 0) return undefined
  for (const [format, matches] of FORMATS) {
    const type = types.find(matches)
    if (type === undefined) continue
    const { schema, encoding } = objectOf(content[type])
    // Text is sent as it is, whatever its schema says. That must still be there.
    if (format === 'text') follow(document, schema ?? {})
    const fields = Object.entries(objectOf(encoding)).map(
      ([name, field]) => [name, styleOf(objectOf(field), 'form')] as const,
    )
    return {
      key: 'body',
      schema: {
        ...(format === 'form' && { type: 'object' }),
        ...(format === 'text' ? { type: 'string' } : objectOf(schema)),
        ...describe(body['description']),
      },
      required: body['required'] === true,
      route: {
        format,
        mediaType: type.includes('*') ? 'application/json' : type,
        fields: Object.fromEntries(fields),
      },
    }
  }
  throw new Unsupported(`its body is ${types.join(' or ')}; only JSON, forms and text can be sent`)
}
