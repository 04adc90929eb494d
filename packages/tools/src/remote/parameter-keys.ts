import type { JsonObject } from '@runlore/contracts'
import type { Parameter, Route } from './openapi-route.ts'
import { describe } from './operation.ts'
import { objectOf } from './references.ts'

type Named = Pick<Parameter, 'name' | 'in'>

/** Model providers refuse a property named like `filter[status]` or `$top`. */
function plainName({ name, in: place }: Named): string {
  return (name.replace(/[^\w.-]+/g, '_').replace(/^_+|_+$/g, '') || place).slice(0, 50)
}

/** Gives each parameter its own property in the tool's input. */
export function withKeys<T extends Named>(parameters: T[], hasBody: boolean): (T & Keyed)[] {
  const taken = new Set(hasBody ? ['body'] : [])
  const keys = new Map<T, string>()
  function give(parameter: T, key: string): void {
    // The validator would take an inherited `constructor` for the model's input.
    if (keys.has(parameter) || taken.has(key) || key in {}) return
    keys.set(parameter, key)
    taken.add(key)
  }
  // Real names are given out first, so that `top` never stands for `$top` while there is a `top`.
  for (const each of parameters) if (plainName(each) === each.name) give(each, each.name)
  return parameters.map((each) => {
    const plain = plainName(each)
    give(each, plain)
    give(each, `${each.in}_${plain}`)
    for (let n = 2; !keys.has(each); n++) give(each, `${each.in}_${plain}_${n}`)
    return { ...each, key: keys.get(each) ?? plain }
  })
}

type Keyed = Pick<Parameter, 'key'>

/** Says which parameter a property is, wherever its key could be taken for another's. */
export function withTrueNames(inputSchema: JsonObject, { parameters }: Route): JsonObject {
  const uses = new Map<string, number>()
  for (const name of parameters.map(plainName)) uses.set(name, (uses.get(name) ?? 0) + 1)
  const properties = { ...objectOf(inputSchema['properties']) }
  for (const parameter of parameters) {
    const { key, name } = parameter
    const isPlain = key === name && uses.get(plainName(parameter)) === 1
    if (isPlain || properties[key] === undefined) continue
    const schema = objectOf(properties[key])
    const sentAs = `Sent as the ${parameter.in} parameter "${name}".`
    properties[key] = { ...schema, ...describe(schema['description'], sentAs) }
  }
  return { ...inputSchema, properties }
}
