import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'
import {
  facetsOf,
  listIn,
  mapSchema,
  nodesOf,
  objectIn,
  oncePerSchema,
  pathOf,
  withNote,
} from './json-schema.ts'
import { freeName } from './names.ts'
import type { Translation } from './tool-schemas.ts'

const ALLOWED = /^[\w.-]{1,64}$/

type Aliases = Map<string, string>

/** Gives each property that a provider would refuse a name of its own, and says its real one. */
export const withSafeNames = oncePerSchema((schema): Translation => {
  const names = new Set(
    nodesOf(schema).flatMap((node) => Object.keys(objectIn(node['properties']))),
  )
  const refused = Array.from(names).filter((name) => !ALLOWED.test(name))
  if (refused.length === 0) return { schema }

  const aliases: Aliases = new Map(refused.map((name) => [name, freeName(plain(name), names)]))
  const realNames: Aliases = new Map(Array.from(aliases, ([name, alias]) => [alias, name]))
  const renamed = mapSchema(schema, (node) => renameIn(node, aliases))
  return {
    schema: renamed,
    input: {
      out: (input) => renameKeys(input, [schema], schema, aliases),
      back: (input) => renameKeys(input, [renamed], renamed, realNames),
    },
  }
})

function plain(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[a-zA-Z\d]+/g) ?? ['property']
  return words.join('_').slice(0, 56)
}

function renameIn(node: JsonObject, aliases: Aliases): JsonObject {
  const { properties, required, $ref } = node
  const aliasOf = (name: string): string => aliases.get(name) ?? name
  const renamed = { ...node }
  if (isJsonObject(properties)) {
    const entries = Object.entries(properties).map(([name, property]) => [
      aliasOf(name),
      aliases.has(name)
        ? withNote(objectIn(property), `Stands for ${JSON.stringify(name)}.`)
        : property,
    ])
    renamed['properties'] = Object.fromEntries(entries) as JsonObject
  }
  if (required) renamed['required'] = listIn(required).map((name) => aliasOf(name as string))
  const path = pathOf($ref)
  if (path) {
    const [, ...written] = ($ref as string).split('/')
    const steps = path.map((name, index) =>
      path[index - 1] === 'properties' && aliases.has(name) ? aliasOf(name) : written[index],
    )
    renamed['$ref'] = ['#', ...steps].join('/')
  }
  return renamed
}

/** It follows the schema, so that the keys of a free-form object stay as they are. */
function renameKeys(
  value: Json,
  schemas: (Json | undefined)[],
  root: JsonObject,
  to: Aliases,
): Json {
  if (typeof value !== 'object' || value === null) return value
  const facets = facetsOf(schemas, root)
  if (Array.isArray(value)) {
    const itemAt = (index: number): (Json | undefined)[] =>
      facets.map((facet) => listIn(facet['prefixItems'])[index] ?? facet['items'])
    return value.map((item, index) => renameKeys(item, itemAt(index), root, to))
  }
  const entries = Object.entries(value).map(([key, inner]) => {
    const declared = facets
      .map((facet) => objectIn(facet['properties']))
      .flatMap((properties) => (Object.hasOwn(properties, key) ? [properties[key]] : []))
    if (declared.length > 0) return [to.get(key) ?? key, renameKeys(inner, declared, root, to)]
    const others = facets.flatMap((facet) => [
      facet['additionalProperties'],
      ...Object.values(objectIn(facet['patternProperties'])),
    ])
    return [key, renameKeys(inner, others, root, to)]
  })
  return Object.fromEntries(entries) as JsonObject
}
