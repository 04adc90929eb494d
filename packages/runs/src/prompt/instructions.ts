import { type JsonObject, lookUp } from '@runlore/contracts'

const PLACEHOLDER = /\{\{\s*(?:today|(context|state)\.([^{}]+?))\s*\}\}/g

export interface InstructionValues {
  context: JsonObject
  state: JsonObject
  today: string
}

/** The keys of the state in which the placeholders look: `plan.name` is that key, or in `plan`. */
export function stateKeysOf(template: string): string[] {
  const paths = Array.from(template.matchAll(PLACEHOLDER), ([, source, path = '']) =>
    source === 'state' ? [path, path.split('.')[0] ?? ''] : [],
  )
  return Array.from(new Set(paths.flat()))
}

/** One pass, so that a value which looks like a placeholder stays text. A missing one is empty. */
export function renderInstructions(template: string, values: InstructionValues): string {
  return template.replace(PLACEHOLDER, (_, source?: 'context' | 'state', path = '') => {
    if (!source) return values.today
    const value = lookUp(values[source], path as string) ?? ''
    return typeof value === 'string' ? value : JSON.stringify(value)
  })
}
