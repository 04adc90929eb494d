/** The keywords of a JSON Schema that decide whether it is strict. */
export interface Schema {
  type?: string | string[]
  $ref?: string
  $defs?: Record<string, Subschema>
  definitions?: Record<string, Subschema>
  properties?: Record<string, Subschema>
  required?: string[]
  additionalProperties?: Subschema
  items?: Subschema | Subschema[]
  anyOf?: Subschema[]
}

type Subschema = Schema | boolean

const UNSUPPORTED = ['allOf', 'oneOf', 'not', 'if', 'patternProperties', 'propertyNames']

/** OpenAI's strict mode answers 400 unless every object is closed and has no optional property. */
export function isStrictSchema(schema: Subschema): boolean {
  if (typeof schema === 'boolean' || UNSUPPORTED.some((keyword) => keyword in schema)) return false
  if (!schema.type && !schema.anyOf && !schema.$ref) return false
  if ([schema.type].flat().includes('object') && !isClosed(schema)) return false
  return [
    ...Object.values({ ...schema.definitions, ...schema.$defs }),
    ...Object.values(schema.properties ?? {}),
    ...[schema.items ?? []].flat(),
    ...(schema.anyOf ?? []),
  ].every(isStrictSchema)
}

function isClosed({ additionalProperties, properties = {}, required = [] }: Schema): boolean {
  return (
    additionalProperties === false &&
    Object.keys(properties).every((name) => required.includes(name))
  )
}
