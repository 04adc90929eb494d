import { cutText, estimateTokens } from '@runlore/contracts'
import { draft } from '@runlore/log'
import type { ModelFailure } from '@runlore/models'
import { compactedOf } from '../prompt/compacted.ts'
import { type Compaction, type Measure, roomOf } from '../prompt/fit.ts'
import { summaryRequest } from '../prompt/summary-request.ts'
import { callAndRecord, failureDraft } from './metered-call.ts'
import type { StepContext } from './step.ts'

/** Records that older steps give way. Nothing is lost: read_result still has their whole text. */
export async function compact(
  context: StepContext,
  { stubbedThrough, summary: wanted, tokens }: Compaction,
  size: Measure,
): Promise<void> {
  const { run, agent, record } = context
  const data = { step: run.progress.steps + 1, stubbedThrough, tokensBefore: size.tokens }
  if (!wanted) {
    await record([draft('context.compacted', { ...data, tokensAfter: tokens }, {})])
    return
  }

  // The model that summarises may have a smaller window than the agent's.
  const { failures } = run.progress
  const overflows = failures.filter((each) => each.data.compaction && each.data.contextTooLong)
  const roomChars = (roomOf(size) * 2) / 3 ** overflows.length
  const { prompt, through, sources } = summaryRequest(
    run.events,
    compactedOf(run.events),
    wanted,
    roomChars,
  )
  const { compactionModel, model, settings, maxOutputTokens, stream } = agent
  const how = compactionModel
    ? { models: [compactionModel].flat() }
    : { models: model, settings: { ...settings, stopSequences: undefined }, maxOutputTokens }

  return callAndRecord(context, {
    request: { ...how, prompt, stream },
    isShown: false,
    async toDrafts(outcome, place, ms) {
      const summary = outcome.ok ? withinTokens(outcome.text.trim(), wanted.tokens) : ''
      if (!outcome.ok || !summary) {
        const failure = outcome.ok ? noSummary(outcome.model) : outcome.failure
        const message = `The run's older steps could not be summarised. ${failure.message}`
        return [failureDraft({ ...failure, message }, { ...place, compaction: true })]
      }
      const { model: by, usage } = outcome
      const tokensAfter = tokens + estimateTokens(summary)
      const made = { summarizedThrough: through, tokensAfter, sources, model: by, usage, ms }
      return [draft('context.compacted', { ...data, ...made }, { summary })]
    },
  })
}

/** A summary that ignores its limit would leave the prompt as large as it was. */
function withinTokens(text: string, tokens: number): string {
  return cutText(text, Math.floor((text.length * tokens) / Math.max(estimateTokens(text), 1)))
}

function noSummary(model: string): ModelFailure {
  const message = `The model "${model}" answered without any text.`
  return { code: 'model_failed', message, retryable: true, badReply: true }
}
