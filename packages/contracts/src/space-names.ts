import { callerIdSchema, isJsonObject, type Json, type JsonObject } from './fields.ts'

const PLACEHOLDER = /\{\{\s*context\.([^{}]+?)\s*\}\}/

/** A name in an agent's `spaces`: its fixed texts, and between them its paths in the context. */
function parse(template: string): { texts: string[]; paths: string[] } {
  const pieces = template.split(PLACEHOLDER)
  return {
    texts: pieces.filter((_, place) => place % 2 === 0),
    paths: pieces.filter((_, place) => place % 2 === 1),
  }
}

export const spaceTemplateSchema = callerIdSchema
  .refine(
    (template) => parse(template).texts.every((text) => !/\{\{|\}\}/.test(text)),
    'can have only placeholders such as {{context.tenant}}',
  )
  .refine(
    (template) => parse(template).texts.slice(1, -1).every(Boolean),
    'needs something between two placeholders, such as ":"',
  )

/**
 * The spaces that an agent's `spaces` give a run with this context. A value is never a list or a
 * pattern, and a name that could also be read as another tenant's is left out.
 */
export function spacesFor(templates: string[], context: JsonObject): string[] {
  const all = templates.map(parse)
  const names = all.flatMap(({ texts, paths }) => {
    const values = paths.map((path) => textOfValue(lookUp(context, path)))
    // Under "{{a}}-{{b}}", "x-y" with "z" would be the same as "x" with "y-z".
    const separators = texts.slice(1, -1)
    if (!values.every(Boolean)) return []
    const name = String.raw({ raw: texts }, ...values)
    // A value may also hold only a part of a separator, as "x:" before "::" does.
    const middle = String.raw({ raw: ['', ...separators, ''] }, ...values)
    const ownCount = (part: string): number =>
      separators.reduce((count, each) => count + countIn(each, part), 0)
    if (separators.some((each) => countIn(middle, each) > ownCount(each))) return []
    // Beside "{{a}}-staff", the tenant "x-staff" must not get what is for the staff of "x".
    const isOthers = all.some(
      (other) =>
        values.length > 0 &&
        other.paths.length > 0 &&
        other.texts.join('').length >= texts.join('').length &&
        JSON.stringify(other.texts) !== JSON.stringify(texts) &&
        fits(name, other.texts),
    )
    return !isOthers && callerIdSchema.safeParse(name).success ? name : []
  })
  return Array.from(new Set(names))
}

/** Those that overlap count too. */
function countIn(text: string, part: string): number {
  let count = 0
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++
  return count
}

function textOfValue(value: Json | undefined): string {
  return typeof value === 'string' || Number.isSafeInteger(value) ? String(value as string) : ''
}

/** Whether some values between these fixed texts give the name. */
function fits(name: string, [first = '', ...rest]: string[]): boolean {
  const last = rest.pop() ?? ''
  let end = first.length
  for (const text of rest) {
    const start = name.indexOf(text, end + 1)
    if (start < 0) return false
    end = start + text.length
  }
  return name.startsWith(first) && name.endsWith(last) && end < name.length - last.length
}

/** The value of a placeholder: `plan.name` is that key, or else `name` in `plan`. */
export function lookUp(root: JsonObject, path: string): Json | undefined {
  if (Object.hasOwn(root, path)) return root[path]
  return path
    .split('.')
    .reduce<Json | undefined>(
      (value, key) => (isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
      root,
    )
}
