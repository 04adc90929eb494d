import { findJson, type Json, type JsonObject } from '@runlore/contracts'
import { answerOf } from '../reply.ts'
import type { StoredMessage } from '../stored-prompt.ts'
import { mapSchema, modernize, oncePerSchema, unwrap, withNote, wrap } from './json-schema.ts'
import { type Adapt, withDefaults } from './rule.ts'
import { isStrictSchema } from './strict-schema.ts'

const rooted = oncePerSchema((given) => {
  const schema = modernize(given)
  const isObject =
    schema['type'] === 'object' &&
    !['anyOf', 'oneOf', 'allOf', 'enum'].some((keyword) => keyword in schema)
  return { schema: isObject ? schema : wrap(schema), isWrapped: !isObject }
})

export const objectAtRoot: Adapt = ({ json, onDelta }) => {
  if (!json) return undefined
  const { schema, isWrapped } = rooted(json.schema)
  if (!isWrapped) return { json: { ...json, schema } }
  return {
    json: { ...json, schema },
    // Readers would be shown the wrapper.
    onDelta: (kind, text, call) => (kind === 'text' ? undefined : onDelta(kind, text, call)),
    back(reply) {
      const hasCalls = reply.content.some(({ type }) => type === 'tool-call')
      const found = hasCalls ? undefined : (findJson(answerOf(reply)) as Json | undefined)
      if (found === undefined) return reply
      const text = JSON.stringify(unwrap(found))
      const last = reply.content.findLast((part) => part.type === 'text')
      const others = reply.content.filter(({ type }) => type !== 'text')
      return { ...reply, answer: undefined, content: [...others, { ...last, type: 'text', text }] }
    },
  }
}

const BOUNDS = ['minItems', 'maxItems', 'minLength', 'maxLength', 'minimum', 'maximum']

const unbounded = oncePerSchema((schema) =>
  mapSchema(modernize(schema), (node): JsonObject => {
    const entries = Object.entries(node)
    const bounds = entries.filter(([keyword]) => BOUNDS.includes(keyword))
    const rest = Object.fromEntries(entries.filter(([keyword]) => !BOUNDS.includes(keyword)))
    // zod gives every integer the bounds of a safe one, which say nothing.
    const said = bounds.filter(([, bound]) => Math.abs(Number(bound)) < Number.MAX_SAFE_INTEGER)
    return said.length > 0 ? withNote(rest, JSON.stringify(Object.fromEntries(said))) : rest
  }),
)

export const withoutBounds: Adapt = ({ json }) =>
  json && { json: { ...json, schema: unbounded(json.schema) } }

export const schemaInInstructions: Adapt = ({ json, prompt }) => {
  if (!json) return undefined
  const demand = `Give your final answer as JSON alone, matching this JSON Schema:\n${JSON.stringify(json.schema)}`
  const [first, ...rest] = prompt
  const told: StoredMessage[] =
    first?.role === 'system'
      ? [{ ...first, content: `${first.content}\n\n${demand}` }, ...rest]
      : [{ role: 'system', content: demand }, ...prompt]
  return { json: undefined, prompt: told }
}

export const strictWhereAllowed: Adapt = ({ json, tools, settings }, { api, provider }) => {
  if (api === 'other' && !provider.endsWith('.chat')) return undefined
  const [name = ''] = provider.split('.')
  return {
    tools: tools.map((tool) =>
      tool.strict && !isStrictSchema(tool.inputSchema) ? { ...tool, strict: false } : tool,
    ),
    settings: json
      ? withDefaults(settings, name, { strictJsonSchema: isStrictSchema(json.schema) })
      : settings,
  }
}
