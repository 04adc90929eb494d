import { findJson, isDeeperThan, type JsonObject, MAX_STORED_DEPTH } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import type { LanguageModelV4FunctionTool, ModelOutcome, ModelRequest } from '@runlore/models'
import { backoffMs } from '@runlore/outbox'
import type { Tool, Validator } from '@runlore/tools'
import { permittedTools } from './call-details.ts'
import type { ClaimedRun } from './claimed-run.ts'
import { createDeltaWriter } from './deltas.ts'
import { joinText } from './next-action.ts'
import { payerOf } from './payer.ts'
import { createPromptBuilder } from './prompt.ts'
import { routingDraft, routingRequest } from './route.ts'
import { startCalls } from './start-calls.ts'
import type { StepContext } from './step.ts'
import { readToolbox } from './toolbox.ts'

export function createModelStep(context: StepContext): () => Promise<void> {
  const { run, agent, services, signal, record } = context
  const buildPrompt = createPromptBuilder(context)
  const { routes } = agent

  async function buildRequest(): Promise<
    Pick<ModelRequest, 'prompt' | 'tools' | 'json' | 'stream'>
  > {
    if (routes) return routingRequest(context, routes)
    const [prompt, toolbox] = await Promise.all([buildPrompt(), readToolbox(run, agent, services)])
    return {
      prompt,
      tools: permittedTools(context, toolbox).map(describeTool),
      json: agent.outputSchema && { name: 'output', schema: agent.outputSchema },
      stream: agent.stream,
    }
  }

  return async () => {
    const request = await buildRequest()
    if (!run.held) return
    const { steps, failures, lostClaims } = run.progress
    const step = steps + 1
    // A lost claim may have tried every model, and readers must never see a number twice.
    let attempt = (failures.at(-1)?.data.attempt ?? 0) + lostClaims * agent.model.length
    const deltas = createDeltaWriter(services.log, run, step)
    const started = performance.now()

    const payer = await payerOf(context)
    const { settings, maxOutputTokens } = agent
    const call: ModelRequest = {
      ...request,
      models: agent.model,
      owner: `Agent "${agent.name}"`,
      settings,
      maxOutputTokens,
      signal,
      onAttempt: () => deltas.begin(++attempt),
      onDelta: (kind, text) => deltas.add(kind, text),
    }
    const metered = await services.meter.call(call, payer).finally(() => deltas.close())
    const { outcome, spend, reservation } = metered
    if (!outcome.ok && outcome.failure.code === 'budget_reserved') return waitForBudget(run)

    const ms = Math.round(performance.now() - started)
    const result =
      routes && outcome.ok
        ? routingDraft(outcome, routes, { step, attempt })
        : await outcomeDraft(outcome, { step, attempt, ms }, agent.output)
    Object.assign(result.data, { spend, reservation, billedAgent: agent.name })
    // A worker that is shutting down leaves the calls for the next one to start.
    const startsCalls =
      result.type === 'model.completed' &&
      result.data.toolCalls > 0 &&
      !run.delivery.draining.aborted
    await record([
      result,
      ...(startsCalls ? await startCalls(context, run.preview([result]).calls) : []),
    ])
    services.meter.settle(payer.app, metered)
  }
}

/** It asks again less and less often, and holds no slot meanwhile. */
function waitForBudget(run: ClaimedRun): Promise<void> {
  const waits = run.events.filter((event) => event.type === 'run.waiting').length
  return run.commit(() => ({
    drafts: [draft('run.waiting', { waitingFor: 'budget' }, null)],
    outcome: { status: 'pending', delayMs: backoffMs(waits + 1, 300, 4000), progress: true },
  }))
}

function describeTool(tool: Tool): LanguageModelV4FunctionTool {
  const { name, description, strict, providerOptions } = tool
  const inputSchema = tool.input.jsonSchema
  return { type: 'function', name, description, inputSchema, strict, providerOptions }
}

async function outcomeDraft(
  outcome: ModelOutcome,
  { ms, ...place }: { step: number; attempt: number; ms: number },
  output: Validator | undefined,
): Promise<Draft> {
  if (!outcome.ok) {
    const { message, ...failure } = outcome.failure
    return draft('model.failed', { ...place, ...failure }, { message })
  }
  const { model, finishReason, usage, toolCalls, text } = outcome
  if (
    toolCalls.length === 0 &&
    !text.trim() &&
    ['length', 'content-filter'].includes(finishReason)
  ) {
    const message = `The model "${model}" gave no answer (finish reason: ${finishReason}).`
    return draft(
      'model.failed',
      { ...place, code: 'model_failed', retryable: false, usage },
      { message },
    )
  }

  const problem = output && toolCalls.length === 0 ? await checkOutput(text, output) : undefined
  const parts = outcome.content as unknown as JsonObject[]
  const broken = toolCalls.flatMap(({ id, parseError }) => (parseError ? [[id, parseError]] : []))
  return draft(
    'model.completed',
    {
      ...place,
      model,
      finishReason,
      toolCalls: toolCalls.length,
      usage,
      ms,
      rejected: problem ? true : undefined,
    },
    {
      parts,
      answer: text === joinText(parts) ? undefined : text,
      problem,
      parseErrors: broken.length > 0 ? Object.fromEntries(broken) : undefined,
    },
  )
}

async function checkOutput(text: string, output: Validator): Promise<string | undefined> {
  const json = findJson(text)
  if (json === undefined) return 'it is not JSON'
  if (isDeeperThan(json, MAX_STORED_DEPTH)) return 'it is nested too deeply'
  const checked = await output.validate(json)
  return checked.ok ? undefined : checked.message
}
