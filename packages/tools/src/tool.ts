import { messageOf, SetupError, type ToolConfig } from '@runlore/contracts'
import { toValidator, type Validator } from './validator.ts'

export interface Tool extends ToolConfig {
  name: string
  input: Validator
}

export async function prepareTools(
  configs: Record<string, ToolConfig>,
): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>()
  for (const [name, config] of Object.entries(configs)) {
    const input = await toValidator(config.inputSchema).catch((error: unknown) => {
      throw new SetupError(`The inputSchema of the tool "${name}" is unusable: ${messageOf(error)}`)
    })
    tools.set(name, { ...config, name, input })
  }
  return tools
}
