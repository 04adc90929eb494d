const FENCE = /```(\w*)([\s\S]*?)```/g

/**
 * Models wrap JSON in fences or prose, and may write a draft first. So the last one counts that is set
 * apart, by a fence or on lines of its own. Returns undefined if there is none to be found.
 */
export function findJson(text: string): unknown {
  const fenced = Array.from(text.matchAll(FENCE)).flatMap(([, language = '', code = '']) =>
    /^(json)?$/i.test(language) ? code : [],
  )
  const lastLines = text.slice(text.lastIndexOf('\n{') + 1)
  for (const candidate of [text, lastLines, ...fenced.reverse(), ...inProse(text)]) {
    try {
      return JSON.parse(candidate)
    } catch {
      continue
    }
  }
  return undefined
}

/** Brackets within a sentence are more often a footnote than an answer. */
function inProse(text: string): string[] {
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
  const start = text.search(/(?<=^|: )\[/m)
  const array = start === -1 ? '' : text.slice(start, text.lastIndexOf(']') + 1)
  return array.includes(object) ? [array, object] : [object]
}
