import { findJson, isDeeperThan, type JsonObject, MAX_STORED_DEPTH } from '@runlore/contracts'
import { type Draft, draft } from '@runlore/log'
import type { ModelOutcome } from '@runlore/models'
import type { Validator } from '@runlore/tools'
import { steeringAfter } from '../fork/steering.ts'
import { partTokens } from '../prompt/size.ts'
import { compact } from './compact.ts'
import { callAndRecord, failureDraft } from './metered-call.ts'
import { joinText } from './next-action.ts'
import { preparePrompt, type ReadyPrompt } from './prompt.ts'
import { route } from './route.ts'
import { startCalls } from './start-calls.ts'
import type { StepContext } from './step.ts'

/** Calls the model, or does what has to come first. The loop then asks again what is next. */
export async function modelStep(context: StepContext): Promise<void> {
  const { run, agent, background } = context
  if (agent.routes) return route(context, agent.routes)
  if (await background.dropErased()) {
    if (!run.progress.accepted.content) await run.end({ status: 'cancelled', reason: 'erased' })
    return
  }
  const prepared = await preparePrompt(context)
  if (!run.held) return
  if ('compaction' in prepared) return compact(context, prepared.compaction, prepared.size)
  return askForStep(context, prepared)
}

function askForStep(context: StepContext, ready: ReadyPrompt): Promise<void> {
  const { run, agent } = context
  const { instructions, messages, tools } = ready.prompt
  const { settings, maxOutputTokens, stream, outputSchema } = agent
  return callAndRecord(context, {
    request: {
      models: agent.model,
      prompt: [{ role: 'system', content: instructions }, ...messages],
      tools,
      json: outputSchema && { name: 'output', schema: outputSchema },
      settings,
      maxOutputTokens,
      stream,
      // The session's stream, or else that of the run's tree.
      cacheKey: run.home.streamId,
    },
    isShown: true,
    async toDrafts(outcome, place, ms) {
      const prompt = ready.inputs
      if (!outcome.ok) {
        const isRich = ready.hasHistory && !prompt.history?.plain
        const historyRefused = (isRich && outcome.failure.refused) || undefined
        return [failureDraft(outcome.failure, { ...place, prompt, historyRefused })]
      }
      const reply = await replyDraft(outcome, { ...place, ms, prompt }, agent.output)
      const answers = reply.data.toolCalls === 0
      const mirrored = run.delivery.event.data.fork?.otherInput ? undefined : run.origin?.events
      const steering = mirrored
        ? steeringAfter(mirrored, place.step, { events: run.events, answers })
        : []
      // A worker that is shutting down leaves the calls for the next one to start.
      if (answers || run.delivery.draining.aborted) return [reply, ...steering]
      return [reply, ...steering, ...(await startCalls(context, run.preview([reply]).calls))]
    },
  })
}

type ReplyData = Draft<'model.completed'>['data']

async function replyDraft(
  { model, finishReason, usage, toolCalls, text, content }: ModelOutcome & { ok: true },
  known: Pick<ReplyData, 'step' | 'attempt' | 'ms' | 'prompt'>,
  output: Validator | undefined,
): Promise<Draft<'model.completed'>> {
  const problem = output && toolCalls.length === 0 ? await checkOutput(text, output) : undefined
  const parts = content as unknown as JsonObject[]
  const broken = toolCalls.flatMap(({ id, parseError }) => (parseError ? [[id, parseError]] : []))
  return draft(
    'model.completed',
    {
      ...known,
      model,
      finishReason,
      toolCalls: toolCalls.length,
      usage,
      tokens: partTokens(content),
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
