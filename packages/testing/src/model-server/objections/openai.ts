// From OpenAI's API reference and "Structured Outputs", and from the errors that its users report.
import type { ModelRequest } from '../script.ts'
import { everySchema, objectSchemaFaults, type Schema } from './schemas.ts'

interface Item {
  type?: string
  role?: string
  name?: string
  call_id?: string
  encrypted_content?: string
  content?: string | { type: string; file_data?: string }[]
}

interface Body {
  input?: Item[]
  tools?: { name: string; parameters: Schema; strict?: boolean }[]
  text?: { format?: { schema?: Schema; strict?: boolean } }
  prompt_cache_key?: string
}

const NAME = /^[a-zA-Z0-9_-]{1,64}$/
const STRICT_FORMATS = 'date-time time date duration email hostname ipv4 ipv6 uuid'.split(' ')

export function* openaiObjections({ body }: ModelRequest): Iterable<string> {
  const { input = [], tools = [], text, prompt_cache_key: cacheKey = '' } = body as Body
  if (cacheKey.length > 64) yield "Invalid 'prompt_cache_key': string too long."
  for (const [index, item] of input.entries()) {
    for (const fault of itemFaults(item, input[index + 1]))
      yield `Invalid 'input[${index}]': ${fault}.`
  }
  for (const { name, parameters, strict } of tools) {
    if (!NAME.test(name)) yield `Invalid tool name '${name}': string does not match pattern.`
    for (const fault of schemaFaults(parameters, strict))
      yield `Invalid function '${name}': ${fault}.`
  }
  const { schema, strict } = text?.format ?? {}
  for (const fault of schema ? schemaFaults(schema, strict) : []) {
    yield `Invalid schema for response_format: ${fault}.`
  }
}

function* itemFaults(item: Item, next: Item | undefined): Iterable<string> {
  // This server keeps no items, like an account without data retention.
  if (item.type === 'item_reference') yield 'the item was not found'
  if (item.type === 'function_call' && !NAME.test(item.name ?? ''))
    yield 'the name does not match pattern'
  if ((item.call_id?.length ?? 0) > 64) yield 'call_id is too long'
  const isFollowed =
    ['reasoning', 'function_call'].includes(next?.type ?? '') || next?.role === 'assistant'
  if (item.type === 'reasoning' && !isFollowed)
    yield 'reasoning was provided without its required following item'
  for (const { file_data: file } of Array.isArray(item.content) ? item.content : []) {
    if (file && !file.startsWith('data:application/pdf')) yield 'unsupported MIME type'
  }
}

function* schemaFaults(schema: Schema, strict: boolean | undefined): Iterable<string> {
  yield* objectSchemaFaults(schema)
  if (!schema.properties) yield 'object schema missing properties'
  for (const node of everySchema(schema)) {
    if (node.type === 'array' && !node.items) yield 'array schema missing items'
    if (!strict) continue
    if (node.format && !STRICT_FORMATS.includes(node.format))
      yield `'${node.format}' is not a valid format`
    for (const keyword of [
      'allOf',
      'oneOf',
      'not',
      'prefixItems',
      'uniqueItems',
      'patternProperties',
    ]) {
      if (keyword in node) yield `'${keyword}' is not permitted`
    }
    if (!node.type && !node.anyOf && !node.$ref) yield "schema must have a 'type' key"
    if (node.type !== 'object') continue
    if (node.additionalProperties !== false) yield "'additionalProperties' must be false"
    const optional = Object.keys(node.properties ?? {}).find(
      (name) => !node.required?.includes(name),
    )
    if (optional) yield `'required' is missing '${optional}'`
  }
}
