import {
  type Input,
  inputSchema,
  invalidField,
  parseInput,
  piecesOf,
  Problem,
  readFileSource,
  type RunRequest,
} from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { z } from 'zod'
import { listAgentNames, loadLatestAgent, type PinnedAgent } from './agents.ts'

const agentRequestSchema = z.object({ input: inputSchema })

/** A validator keeps a note of each fault, so a large input is first tried in pieces. */
const LARGE_INPUT_CHARS = 300_000
const VALUES_AT_A_TIME = 100_000
const MANY_FAULTS = 1000

/** Throws what POST /v1/runs would answer to a request for an unknown agent, or with a bad input. */
export async function checkRunRequest(
  log: Log,
  app: string,
  request: RunRequest,
  agents: Map<string, PinnedAgent>,
): Promise<void> {
  const agent = agents.get(request.agent) ?? (await loadLatestAgent(log, app, request.agent))
  if (!agent && !(await listAgentNames(log, app)).includes(request.agent)) {
    throw await unknownAgent(log, app, request.agent)
  }
  if (agent?.kind === 'workflow') await checkForWorkflow(request, agent)
  else inputForAgent(request.input)
}

export function inputForAgent(given: unknown): Input {
  const values = Array.isArray(given) ? given.length : 0
  const { input } = parseInput(agentRequestSchema, { input: given }, { values })
  checkFiles(input)
  return input
}

function checkFiles(input: Input): void {
  if (typeof input === 'string') return
  for (const [index, part] of input.entries()) {
    if (part.type === 'text') continue
    const [field, source] = part.type === 'image' ? ['image', part.image] : ['data', part.data]
    if (source !== undefined && !readFileSource(source)) {
      throw invalidField(`input.${index}.${field}`, 'must be a URL, a data URL or base64')
    }
  }
}

export async function checkForWorkflow(
  { input, inputRole, ifBusy }: RunRequest,
  { input: validator }: PinnedAgent,
): Promise<void> {
  if (ifBusy === 'steer') {
    throw invalidField('ifBusy', 'cannot be "steer" for a workflow. Send its run a signal instead')
  }
  if (inputRole === 'system') {
    throw invalidField('inputRole', 'cannot be "system" for a workflow, whose input is no message')
  }
  if (!validator) return
  const isLarge = JSON.stringify(input).length > LARGE_INPUT_CHARS
  for (const piece of isLarge ? piecesOf(input, VALUES_AT_A_TIME) : []) {
    const checked = await validator.validate(piece)
    if (!checked.ok && (checked.faults ?? 0) >= MANY_FAULTS) throw mismatch(checked.message)
  }
  const checked = await validator.validate(input)
  if (!checked.ok) throw mismatch(checked.message)
}

function mismatch(message: string): Problem {
  return invalidField('input', `does not match the workflow's inputSchema: ${message}`)
}

export async function checkAgentNames(log: Log, app: string, agents: string[]): Promise<void> {
  const known = await listAgentNames(log, app)
  const unknown = agents.find((agent) => !known.includes(agent))
  if (unknown !== undefined) throw await unknownAgent(log, app, unknown, 'agents')
}

export async function unknownAgent(
  log: Log,
  app: string,
  agent: string,
  field = 'agent',
): Promise<Problem> {
  const known = (await listAgentNames(log, app)).join(', ')
  const message = `no process has registered "${agent}". The agents are: ${known}.`
  return new Problem('unknown_agent', `${field}: ${message}`, [{ field, message }])
}
