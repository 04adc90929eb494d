import { evalCaseSchema, isJsonObject, messageOf, parseInput, SetupError } from '@runlore/contracts'
import { inputForAgent } from '@runlore/runs'
import type { Subject } from './run-eval.ts'

/** JSON Lines. All are checked before any is run, and a fault names its line. */
export function readCases(text: string, file: string): Subject[] {
  const cases = text.split(/\r\n?|\n/).flatMap((said, index) => {
    const line = index + 1
    try {
      return said.trim() ? { line, case: readCase(said) } : []
    } catch (error) {
      throw new SetupError(`${file}, line ${line}: ${messageOf(error)}`)
    }
  })
  if (cases.length === 0) throw new SetupError(`${file} has no case.`)
  return cases
}

function readCase(line: string): ReturnType<typeof evalCaseSchema.parse> {
  let value: unknown
  try {
    value = JSON.parse(line)
  } catch {
    value = undefined
  }
  if (!isJsonObject(value)) {
    throw new Error('Each line must be one whole JSON object, such as {"input": "Hello"}.')
  }
  const read = parseInput(evalCaseSchema, value)
  inputForAgent(read.input)
  return read
}
