import { findJson, isDeeperThan, type JsonObject, MAX_STORED_DEPTH } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import type { LanguageModelV4FunctionTool, ModelOutcome } from '@runlore/models'
import type { Tool, Validator } from '@runlore/tools'
import { createDeltaWriter } from './deltas.ts'
import { joinText } from './next-action.ts'
import { createPromptBuilder } from './prompt.ts'
import type { StepContext } from './step.ts'
import { toolsOf } from './tool-step.ts'

export function createModelStep(context: StepContext): () => Promise<void> {
  const { run, agent, services, signal, record } = context
  const buildPrompt = createPromptBuilder(context)
  const tools = toolsOf(context).map(describeTool)

  return async () => {
    const prompt = await buildPrompt()
    if (!run.held) return
    const { steps, failures, lostClaims } = run.progress
    const step = steps + 1
    // A lost claim may have tried every model, and readers must never see a number twice.
    let attempt = (failures.at(-1)?.data.attempt ?? 0) + lostClaims * agent.model.length
    const deltas = createDeltaWriter(services.log, run, step)
    const started = performance.now()

    const outcome = await services.models
      .call({
        models: agent.model,
        owner: `Agent "${agent.name}"`,
        prompt,
        tools,
        json: agent.outputSchema && { name: 'output', schema: agent.outputSchema },
        settings: agent.settings,
        maxOutputTokens: agent.maxOutputTokens,
        stream: agent.stream,
        signal,
        onAttempt: () => deltas.begin(++attempt),
        onDelta: (kind, text) => deltas.add(kind, text),
      })
      .finally(() => deltas.close())

    const ms = Math.round(performance.now() - started)
    await record([await outcomeDraft(outcome, { step, attempt, ms }, agent.output)])
  }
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
