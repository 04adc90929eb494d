import { z } from 'zod'
import { nameSchema } from './fields.ts'

export const sandboxLanguageSchema = z.enum(['javascript', 'python'])
export type SandboxLanguage = z.infer<typeof sandboxLanguageSchema>

export const stoppedBySchema = z.enum(['time', 'cpu', 'memory', 'processes', 'disk', 'output'])
export type StoppedBy = z.infer<typeof stoppedBySchema>

const limitsSchema = z
  .strictObject({
    seconds: z.number().positive().max(3600).default(10),
    cpuSeconds: z.number().positive().max(86_400).optional(),
    memoryMb: z.int().min(32).max(65_536).default(128),
    // Threads count too, and Node starts about a dozen.
    processes: z.int().min(16).max(4096).default(32),
    diskMb: z.int().min(1).max(1024).default(16),
    outputKb: z.int().min(1).max(1024).default(32),
    savedMb: z.number().min(0).max(64).default(4),
  })
  .transform((limits) => ({ ...limits, cpuSeconds: limits.cpuSeconds ?? limits.seconds }))
export type SandboxLimits = z.output<typeof limitsSchema>

// It goes on a command line, where a leading dash would make it an option.
const wordSchema = z.string().regex(/^[^-]/, 'must not be empty or begin with "-"')

export const sandboxConfigSchema = z.strictObject({
  backend: nameSchema.default('quickjs'),
  limits: limitsSchema.prefault({}),
  concurrency: z.int().min(1).default(4),
  keepFiles: z.boolean().default(false),
  image: wordSchema.optional(),
  runtime: wordSchema.optional(),
  command: z
    .union([wordSchema.transform((word): [string] => [word]), z.tuple([wordSchema], z.string())])
    .optional(),
})
export type SandboxConfig = z.output<typeof sandboxConfigSchema>
