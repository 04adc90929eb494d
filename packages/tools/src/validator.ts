import { dereference, type ValidationResult } from '@cfworker/json-schema'
import { type JsonObject, messageOf } from '@runlore/contracts'
import type { FlexibleSchema } from 'ai'

export type Validation =
  | { ok: true; value: unknown }
  | { ok: false; message: string; faults?: number }

export interface Validator {
  jsonSchema: JsonObject
  validate(value: unknown): Promise<Validation>
}

/** Takes a zod or other Standard Schema, an AI SDK schema, or plain JSON Schema. */
export async function toValidator(schema: object): Promise<Validator> {
  const isPlain = typeof schema !== 'function' && !('~standard' in schema || 'jsonSchema' in schema)
  if (isPlain) return fromJsonSchema(schema as JsonObject)

  const { asSchema } = await import('ai')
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
      const { issues } = result.error as { issues?: unknown[] }
      return { ok: false, message: describeIssues(result.error), faults: issues?.length }
    },
  }
}

export function fromJsonSchema(jsonSchema: JsonObject): Validator {
  let check: ((value: unknown) => ValidationResult | undefined) | undefined
  // Finds a schema that cannot be used. Its patterns are compiled only if it is, as few of a large set are.
  dereference(structuredClone(jsonSchema))
  return {
    jsonSchema,
    async validate(value) {
      // RE2 is loaded on first use, because tools that have a zod schema never need it.
      const { createChecker, describeMismatch } = await import('./patterns.ts')
      const result = (check ??= createChecker(jsonSchema))(value)
      if (!result)
        return { ok: false, message: "it took too long to check against the schema's patterns" }
      if (result.valid) return { ok: true, value }
      const lines = result.errors
        .slice(0, 10)
        .map(({ instanceLocation, error }) => `${instanceLocation}: ${describeMismatch(error)}`)
      return { ok: false, message: lines.join('; '), faults: result.errors.length }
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
