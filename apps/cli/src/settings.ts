import { resolve } from 'node:path'
import { type Config, messageOf, originSchema, parseInput, SetupError } from '@runlore/contracts'
import { logLevels } from '@runlore/telemetry'
import { parseAllowedHost } from '@runlore/tools'
import { z } from 'zod'

export type Env = Record<string, string | undefined>

const whole = (min: number, max: number): z.ZodType<number> =>
  z.coerce.number('must be a number').int('must be a whole number').min(min).max(max)
const models = z
  .string()
  .transform((list) =>
    list
      .split(',')
      .map((id) => id.trim())
      .filter(Boolean),
  )
  .refine(
    (ids) => ids.every((id) => /^[\w.-]+:.+/.test(id)),
    'must be "provider:model", such as openai:gpt-5',
  )
const databaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, 'must start with postgres:// or postgresql://')
const hosts = z.string().transform((list, context) =>
  (list.match(/[^\s,]+/g) ?? []).flatMap((entry) => {
    const host = parseAllowedHost(entry)
    if (!host) context.addIssue('must list hosts, such as hooks.internal,10.0.0.5:8080')
    return host ?? []
  }),
)

const envSchema = z.object({
  DATABASE_URL: databaseUrl.optional(),
  RUNLORE_DIRECT_DATABASE_URL: databaseUrl.optional(),
  RUNLORE_DATA_DIR: z.string().default('.runlore'),
  RUNLORE_POOL_SIZE: whole(2, 1000).default(10),
  RUNLORE_CONNECT_SECONDS: whole(0, 86_400).default(30),
  RUNLORE_HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65_535).default(7411),
  RUNLORE_WORKER_PORT: whole(0, 65_535).optional(),
  RUNLORE_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII without spaces')
    .optional(),
  RUNLORE_MODEL: models.optional(),
  RUNLORE_MEMORY_MODEL: models.optional(),
  RUNLORE_ALLOW_HOSTS: hosts.default([]),
  RUNLORE_CORS_ORIGINS: z
    .string()
    .transform((list): string[] => list.match(/[^\s,]+/g) ?? [])
    .pipe(z.array(originSchema))
    .default([]),
  RUNLORE_EMBEDDING_MODEL: z
    .string()
    .regex(/^[\w.-]+:[^,]+$/, 'must be one "provider:model"')
    .optional(),
  RUNLORE_CONCURRENCY: whole(1, 100_000).default(100),
  RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: whole(3, 3600).default(6),
  RUNLORE_DRAIN_SECONDS: whole(0, 86_400).default(25),
  LOG_LEVEL: z.string().toLowerCase().pipe(z.enum(logLevels)).default('info'),
})

export type Settings = z.output<typeof envSchema> & {
  defaultModels: string[]
  memoryModels: string[]
}

/** The environment's settings. Where the config has the same one, the config wins. */
export function readSettings(env: Env, config: Config): Settings {
  const given: Env = {
    ...env,
    ...(config.dataDir && { RUNLORE_DATA_DIR: config.dataDir, DATABASE_URL: undefined }),
    ...(config.databaseUrl && { DATABASE_URL: config.databaseUrl }),
    ...(config.apiKey && { RUNLORE_API_KEY: config.apiKey }),
  }
  // Compose files and CI systems pass an unset variable as an empty one.
  const set = Object.entries(given).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  )
  const settings = orSetupError('', () => parseInput(envSchema, Object.fromEntries(set)))
  const defaultModels = [config.model ?? settings.RUNLORE_MODEL ?? []].flat()
  const memoryModels = [
    config.memory.model ?? settings.RUNLORE_MEMORY_MODEL ?? defaultModels,
  ].flat()
  return {
    ...settings,
    RUNLORE_DATA_DIR: resolve(settings.RUNLORE_DATA_DIR),
    defaultModels,
    memoryModels,
  }
}

export function orSetupError<T>(prefix: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new SetupError(prefix + messageOf(error))
  }
}
