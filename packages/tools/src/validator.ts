import { Validator as JsonSchemaValidator } from '@cfworker/json-schema'
import { type JsonObject, messageOf } from '@runlore/contracts'
import { asSchema, type FlexibleSchema } from 'ai'

export type Validation = { ok: true; value: unknown } | { ok: false; message: string }

export interface Validator {
  jsonSchema: JsonObject
  validate(value: unknown): Promise<Validation>
}

/** Takes a zod or other Standard Schema, an AI SDK schema, or plain JSON Schema. */
export async function toValidator(schema: object): Promise<Validator> {
  const isPlain = typeof schema !== 'function' && !('~standard' in schema || 'jsonSchema' in schema)
  if (isPlain) return fromJsonSchema(schema as JsonObject)

  const adapted = asSchema(schema as FlexibleSchema)
  const jsonSchema = (await adapted.jsonSchema) as JsonObject
  const { validate } = adapted
  // The AI SDK's jsonSchema() validates nothing.
  if (!validate) return fromJsonSchema(jsonSchema)
  return {
    jsonSchema,
    async validate(value) {
      const result = await validate(value)
      if (result.success) return { ok: true, value: result.value }
      return { ok: false, message: describeIssues(result.error) }
    },
  }
}

export function fromJsonSchema(jsonSchema: JsonObject): Validator {
  // It marks up the schema that it is given.
  const validator = new JsonSchemaValidator(structuredClone(jsonSchema), '2019-09', false)
  return {
    jsonSchema,
    async validate(value) {
      const { valid, errors } = validator.validate(value)
      if (valid) return { ok: true, value }
      const lines = errors.slice(0, 10).map((each) => `${each.instanceLocation}: ${each.error}`)
      return { ok: false, message: lines.join('; ') }
    },
  }
}

function describeIssues(error: Error): string {
  if (!('issues' in error) || !Array.isArray(error.issues)) return messageOf(error)
  const issues = error.issues as { path?: PropertyKey[]; message: string }[]
  return issues
    .slice(0, 10)
    .map(({ path = [], message }) => `${path.map(String).join('.') || 'value'}: ${message}`)
    .join('; ')
}
