import { z } from 'zod'
import { configSchema, functionSchema } from './config.ts'
import { nameSchema } from './fields.ts'
import { sandboxLanguageSchema } from './sandbox.ts'

/** What a plugin's command is given, beside its arguments. */
export interface CommandCall {
  /** Calls the HTTP API as an admin, inside this process. `path` is like `/v1/runs`. */
  fetch: (path: string, init?: RequestInit) => Promise<Response>
}

const commandSchema = z.strictObject({
  description: z.string(),
  run: functionSchema<(args: string[], call: CommandCall) => unknown>(),
})
export type PluginCommand = z.output<typeof commandSchema>

const backendShape = z.object({
  languages: z.array(sandboxLanguageSchema).min(1),
  check: functionSchema(),
  execute: functionSchema(),
})

const hook = functionSchema<(call: object) => unknown>().optional()
const { tools, agents, handlers } = configSchema.shape

export const pluginSchema = z.strictObject({
  name: z.string().regex(/^[@\w][\w./-]{0,213}$/, 'must be like the name of an npm package'),
  version: z.string().regex(/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/, 'must be like "1.0.0"'),
  description: z.string().optional(),
  tools,
  agents,
  handlers,
  commands: z
    .record(
      z.string().regex(/^[a-z][a-z\d:-]{0,63}$/, 'must be lower-case letters, digits, "-" or ":"'),
      commandSchema,
    )
    .default({}),
  // Checked but not copied, since a back end may be an instance of a class.
  sandboxBackends: z
    .record(
      nameSchema,
      z.custom<object>(
        (backend) => backendShape.safeParse(backend).success,
        'must have languages, check and execute',
      ),
    )
    .default({}),
  hooks: z
    .strictObject({
      beforeModel: hook,
      afterModel: hook,
      beforeTool: hook,
      afterTool: hook,
      beforeEmbedding: hook,
    })
    .default({}),
})
export type Plugin = z.output<typeof pluginSchema>
