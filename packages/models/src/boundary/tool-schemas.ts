import { isJsonObject, type Json, type JsonObject } from '@runlore/contracts'
import type { StoredPart } from '../stored-prompt.ts'
import {
  anyOf,
  distinct,
  facetsOf,
  isIntoBody,
  listIn,
  modernize,
  movedTo,
  nodesOf,
  objectIn,
  oncePerSchema,
  referred,
  unwrap,
  wrap,
  WRAPPER,
  withNote,
} from './json-schema.ts'
import { withSafeNames } from './property-names.ts'
import { type Adapt, type Call, type Change, mapParts } from './rule.ts'

/** A tool's schema as a provider takes it, and its arguments on the way there and back. */
export interface Translation {
  schema: JsonObject
  input?: { out: (input: Json) => Json; back: (input: Json) => Json }
}

export const portableToolSchemas: Adapt = (call) => {
  const change = translate(call, portable)
  // A tool that takes no object may have left the agent since it was called.
  const prompt = mapParts(change.prompt ?? call.prompt, (part) =>
    part.type === 'tool-call' && !isJsonObject(part.input)
      ? { ...part, input: { [WRAPPER]: part.input } }
      : part,
  )
  return { ...change, prompt }
}

export const safePropertyNames: Adapt = (call) => translate(call, withSafeNames)

function translate(call: Call, translator: (schema: object) => Translation): Change {
  const inputs = new Map<string, NonNullable<Translation['input']>>()
  const tools = call.tools.map((tool) => {
    const { schema, input } = translator(tool.inputSchema)
    if (input) inputs.set(tool.name, input)
    return { ...tool, inputSchema: schema }
  })
  if (inputs.size === 0) return { tools }

  const toward =
    (way: 'out' | 'back') =>
    (part: StoredPart): StoredPart => {
      const change = part.type === 'tool-call' && inputs.get(part.toolName)?.[way]
      return change ? { ...part, input: change(part.input as Json) } : part
    }
  return {
    tools,
    prompt: mapParts(call.prompt, toward('out')),
    // Readers would be shown other arguments than the tool gets.
    onDelta: (kind, text, to) =>
      to && inputs.has(to.name) ? undefined : call.onDelta(kind, text, to),
    back: (reply) => ({ ...reply, content: reply.content.map(toward('back')) }),
  }
}

const portable = oncePerSchema((given): Translation => {
  const schema = withReferencesSafe(modernize(given))
  const facets = facetsOf([schema], schema)
  const types = facets.flatMap(({ type }) => [type ?? []].flat())
  const isObject = types.length > 0 ? types.includes('object') : !schema['enum']
  if (isObject) return { schema: asOneObject(schema, facets) }
  return { schema: wrap(schema), input: { out: (input) => ({ [WRAPPER]: input }), back: unwrap } }
})

const JOINED = ['anyOf', 'oneOf', 'allOf', '$ref', 'then', 'else']

/** Joining the root's alternatives takes away what references into them lead to, so a copy is kept. */
function withReferencesSafe(schema: JsonObject): JsonObject {
  const isJoined = JOINED.some((keyword) => keyword in schema)
  if (!isJoined || !nodesOf(schema).some(isIntoBody)) return schema
  const moved = movedTo('#/$defs/whole_input', schema)
  const { $schema: _, $defs, definitions: __, ...body } = moved
  return { ...moved, $defs: { ...objectIn($defs), whole_input: body } }
}

/** It allows more than the tool does. The tool's own schema still checks each call. */
function asOneObject(schema: JsonObject, facets: JsonObject[]): JsonObject {
  const refused = [...JOINED, 'if', 'not', 'enum']
  const plain = Object.fromEntries(Object.entries(schema).filter(([key]) => !refused.includes(key)))
  if (!JOINED.some((keyword) => keyword in schema)) {
    return { ...plain, type: 'object', properties: objectIn(plain['properties']) }
  }
  const entries = facets.flatMap((facet) => Object.entries(objectIn(facet['properties'])))
  const properties = Array.from(
    Map.groupBy(entries, ([name]) => name),
    ([name, found]) => [name, anyOf(distinct(found.map(([, property]) => property)))],
  )
  const merged = {
    ...plain,
    type: 'object',
    properties: Object.fromEntries(properties) as JsonObject,
    required: requiredBy(schema, schema, new Set()),
  }
  const forms = facets.flatMap((facet) => [...listIn(facet['anyOf']), ...listIn(facet['oneOf'])])
  const described = forms.map((form) => `{${namesIn(objectIn(form), schema).join(', ')}}`)
  return forms.length > 1 ? withNote(merged, `Give one of: ${described.join(' or ')}.`) : merged
}

/** The properties that it demands, whichever of its alternatives is taken. */
function requiredBy(node: JsonObject, root: JsonObject, above: Set<JsonObject>): Json[] {
  if (above.has(node)) return []
  const of = (inner: Json | undefined): Json[] =>
    isJsonObject(inner) ? requiredBy(inner, root, new Set([...above, node])) : []
  const inEvery = [node['anyOf'], node['oneOf']].flatMap((alternatives) => {
    const [first = [], ...others] = listIn(alternatives).map(of)
    return first.filter((name) => others.every((names) => names.includes(name)))
  })
  const inAll = [referred(node, root), ...listIn(node['allOf'])].flatMap(of)
  return distinct([...listIn(node['required']), ...inAll, ...inEvery])
}

/** Such as `kind: "refund"`, `amount` and `reason?`. */
function namesIn(form: JsonObject, root: JsonObject): string[] {
  const required = requiredBy(form, root, new Set())
  const properties = new Map(
    facetsOf([form], root).flatMap((facet) => Object.entries(objectIn(facet['properties']))),
  )
  return Array.from(new Set([...properties.keys(), ...required.map(String)]), (name) => {
    const fixed = objectIn(properties.get(name))['const']
    if (fixed !== undefined) return `${name}: ${JSON.stringify(fixed)}`
    return required.includes(name) ? name : `${name}?`
  })
}
