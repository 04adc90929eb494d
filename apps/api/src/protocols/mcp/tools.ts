import type { ToolAnnotations } from '@modelcontextprotocol/server'
import {
  callerIdSchema,
  idSchema,
  invalidField,
  itemKindSchema,
  nameSchema,
  notFound,
  parseInput,
  type Run,
  runRequestSchema,
  SEARCH_KNOWLEDGE,
} from '@runlore/contracts'
import { erase } from '@runlore/erasure'
import { listSpaces, searchMemory, searchSpace, writeFact } from '@runlore/memory'
import { acceptRun, getRun, waitForRun } from '@runlore/runs'
import type { Sandbox } from '@runlore/sandbox'
import type { UserAddress } from '@runlore/sessions'
import { z } from 'zod'
import type { ApiServices } from '../../services.ts'
import { requireUser } from '../end-user.ts'

export interface McpCaller {
  app: string
  by: string
  userId: string | undefined
  /** The one space that it may search, if its header names one. */
  space: string | undefined
}

interface Outcome {
  result: object
  failed?: boolean
}

export interface McpTool<Schema extends z.ZodObject = z.ZodObject> {
  name: string
  description: string
  inputSchema: Schema
  annotations: ToolAnnotations
  call(input: z.output<Schema>, signal: AbortSignal): Promise<Outcome>
}

function tool<Schema extends z.ZodObject>(definition: McpTool<Schema>): McpTool {
  return definition as unknown as McpTool
}

export function mcpTools(caller: McpCaller, services: ApiServices): McpTool[] {
  const { mcpSandbox } = services
  const code = mcpSandbox ? [codeTool(mcpSandbox)] : []
  return [
    ...memoryTools(caller, services),
    knowledgeTool(caller, services),
    ...runTools(caller, services),
    ...code,
  ]
}

function memoryTools({ app, by, userId }: McpCaller, { memory, erasure }: ApiServices): McpTool[] {
  const user = (): UserAddress => ({ app, userId: requireUser(userId) })
  const keys = Array.from(memory.vocabulary, ([key, { description, values }]) =>
    [`${key}: ${description}`, values && `(${values.join(', ')})`].filter(Boolean).join(' '),
  )
  return [
    tool({
      name: 'search_memory',
      description: 'Search what is known about the user: facts, past messages and episodes.',
      inputSchema: z.object({
        query: z.string().optional(),
        kinds: z.array(itemKindSchema).min(1).optional(),
        limit: z.int().min(1).max(100).default(10),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
      async call(request) {
        const { data, degraded } = await searchMemory(memory, user(), request)
        return { result: { data: data.map(({ channels: _, ...item }) => item), degraded } }
      },
    }),
    tool({
      name: 'remember',
      description: ['Store a lasting fact about the user. The keys:', ...keys].join('\n'),
      inputSchema: z.object({ key: z.string(), value: z.string().trim().min(1) }),
      annotations: { destructiveHint: false, openWorldHint: false },
      call: async (request) => ({ result: await writeFact(memory, user(), request) }),
    }),
    tool({
      name: 'forget',
      description: 'Erase a memory for good, with all that was made from it.',
      inputSchema: z.object({ id: idSchema.describe('A memoryId from search_memory') }),
      annotations: { destructiveHint: true, openWorldHint: false },
      call: async ({ id }) => {
        const { app, userId } = user()
        return { result: await erase(erasure, { app, target: { kind: 'memory', userId, id }, by }) }
      },
    }),
  ]
}

function knowledgeTool({ app, space: own }: McpCaller, { memory }: ApiServices): McpTool {
  async function onlySpace(): Promise<string> {
    const { data, nextCursor } = await listSpaces(memory, app, { limit: 1 })
    if (!data[0]) throw notFound('space')
    if (nextCursor) throw invalidField('space', 'is required, since there are several')
    return data[0].name
  }
  return tool({
    name: SEARCH_KNOWLEDGE,
    description: 'Search a space of documents, and get the passages that match best.',
    inputSchema: z.object({
      query: z.string().trim().min(1),
      space: callerIdSchema.optional().describe('Needed only where there are several'),
      limit: z.int().min(1).max(100).default(10),
    }),
    annotations: { readOnlyHint: true, openWorldHint: false },
    async call({ space = own, ...request }) {
      if (own !== undefined && space !== own) throw notFound('space')
      return {
        result: await searchSpace(memory, { app, space: space ?? (await onlySpace()) }, request),
      }
    },
  })
}

// The default stays under the 60 s after which MCP clients give up.
const waitSeconds = z.number().min(0).max(600).default(50)

function runTools({ app, userId }: McpCaller, { log, limits, registry }: ApiServices): McpTool[] {
  // The run is safe by now, and the caller must learn its id whatever happens to the wait.
  async function awaited(run: Run, seconds: number, signal: AbortSignal): Promise<Outcome> {
    const { id, status, waitingFor, waitingOn, output, error, sessionId } = await waitForRun(
      log,
      { app, id: run.id },
      seconds,
      signal,
    ).catch(() => run)
    const failed = status === 'failed' || status === 'cancelled'
    return { result: { id, status, waitingFor, waitingOn, output, error, sessionId }, failed }
  }

  const agents = Array.from(registry.agents.keys()).join(', ')
  return [
    tool({
      name: 'run_agent',
      description:
        'Run an agent, and wait for its output. A run that has not ended by then goes on: ' +
        `ask get_run. The agents include: ${agents}.`,
      inputSchema: z.object({
        agent: nameSchema,
        input: z
          .union([z.string().min(1), z.looseObject({})])
          .describe('An object only for a workflow'),
        sessionId: callerIdSchema.optional().describe("An earlier run's, to go on from there"),
        waitSeconds,
      }),
      annotations: {},
      async call({ waitSeconds: seconds, ...rest }, signal) {
        const request = parseInput(runRequestSchema, { ...rest, userId })
        const run = await acceptRun(log, request, { app, maxQueued: limits.queuedRuns })
        return awaited(run, seconds, signal)
      },
    }),
    tool({
      name: 'get_run',
      description: 'Wait for a run that run_agent left unfinished.',
      inputSchema: z.object({ id: idSchema, waitSeconds }),
      annotations: { readOnlyHint: true, openWorldHint: false },
      async call({ id, waitSeconds: seconds }, signal) {
        const run = await getRun(log, { app, id })
        if (run.userId !== (userId ?? null)) throw notFound('run')
        return awaited(run, seconds, signal)
      },
    }),
  ]
}

function codeTool(sandbox: Sandbox): McpTool {
  const { languages, config } = sandbox
  return tool({
    name: 'run_code',
    description:
      'Run a program in a sandbox, and get what it prints. It has no network, ' +
      `${config.limits.seconds} s and ${config.limits.memoryMb} MB. Nothing is kept between calls.`,
    inputSchema: z.object({ language: z.enum(languages), code: z.string() }),
    annotations: { readOnlyHint: true, openWorldHint: false },
    async call(request, signal) {
      const { exitCode, stoppedBy, stdout, stderr } = await sandbox.execute({ ...request, signal })
      return { result: { exitCode, stoppedBy, stdout, stderr }, failed: exitCode !== 0 }
    },
  })
}
