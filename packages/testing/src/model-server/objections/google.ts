// From the Gemini API reference and "Thought signatures", and from the errors that its users report.
import type { ModelRequest } from '../script.ts'
import { everySchema, type Schema } from './schemas.ts'

interface Part {
  text?: string
  thoughtSignature?: string
  functionCall?: { name: string; args?: unknown }
  functionResponse?: { name: string }
}

interface Content {
  role: 'user' | 'model'
  parts: Part[]
}

interface Body {
  contents?: Content[]
  tools?: { functionDeclarations?: { name: string; parametersJsonSchema?: Schema }[] }[]
  generationConfig?: { responseJsonSchema?: Schema }
}

const NAME = /^[a-zA-Z_][a-zA-Z0-9_.:-]{0,63}$/

export function* googleObjections({ body, model }: ModelRequest): Iterable<string> {
  const { contents = [], tools = [], generationConfig } = body as Body
  yield* turnFaults(contents)
  if (/^gemini-[3-9]/.test(model) && lacksSignature(contents)) {
    yield 'Function call is missing a thought_signature in functionCall parts.'
  }
  for (const { name, parametersJsonSchema } of tools.flatMap(
    (tool) => tool.functionDeclarations ?? [],
  )) {
    if (!NAME.test(name)) yield 'Invalid function name. Must start with a letter or an underscore.'
    if (parametersJsonSchema && parametersJsonSchema.type !== 'object')
      yield 'The parameters should be of type OBJECT.'
  }
  const answer = generationConfig?.responseJsonSchema
  if (answer && tools.length > 0 && model.startsWith('gemini-2')) {
    yield "Function calling with a response mime type: 'application/json' is unsupported"
  }
  if (everySchema(answer).some(({ maxItems = 0 }) => maxItems > 20)) {
    yield 'The specified schema produces a constraint that has too many states for serving.'
  }
}

const count = (content: Content | undefined, kind: keyof Part): number =>
  content?.parts.filter((part) => part[kind]).length ?? 0

function* turnFaults(contents: Content[]): Iterable<string> {
  for (const [index, content] of contents.entries()) {
    const before = contents[index - 1]
    if (content.parts.length === 0) yield `contents[${index}].parts must not be empty.`
    if (count(content, 'functionCall') > 0 && before?.role !== 'user') {
      yield 'Please ensure that function call turn comes immediately after a user turn or after a function response turn.'
    }
    if (count(content, 'functionResponse') !== count(before, 'functionCall')) {
      yield 'Please ensure that the number of function response parts is equal to the number of function call parts.'
    }
    if (content.parts.some((part) => part.functionCall?.name === '')) yield 'Name cannot be empty.'
  }
  if (contents.at(-1)?.role !== 'user') yield 'Please ensure that requests end with a user role.'
}

/** The first call of each step in the turn in hand must have one. */
function lacksSignature(contents: Content[]): boolean {
  const asked = contents.findLastIndex(
    (content) => content.role === 'user' && count(content, 'text') > 0,
  )
  return contents.slice(asked + 1).some(({ parts }) => {
    const first = parts.find((part) => part.functionCall)
    return first !== undefined && !first.thoughtSignature
  })
}
