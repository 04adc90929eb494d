import type { Event } from '@runlore/client'
import type { ReactNode } from 'react'
import { count, dollars, duration, percent } from '../../format.ts'
import { Disclosure } from '../../ui/layout.tsx'
import { ERASED, Text } from '../../ui/values.tsx'
import type { Entry } from './entry.ts'
import { StepPrompt } from './step-prompt.tsx'

export function Reply({
  reasoning,
  text,
}: {
  reasoning?: string | undefined
  text?: string | undefined
}): ReactNode {
  return (
    <>
      {reasoning && (
        <div className="reasoning">
          <Text>{reasoning}</Text>
        </div>
      )}
      {text && <Text>{text}</Text>}
    </>
  )
}

function promptOf(runId: string | null, step: number): ReactNode {
  return (
    runId && (
      <Disclosure summary="Prompt">
        <StepPrompt runId={runId} step={step} />
      </Disclosure>
    )
  )
}

export function modelEntry({ runId, data, content }: Event<'model.completed'>): Entry {
  const textOf = (type: string): string =>
    (content?.parts ?? [])
      .map((part) => (part['type'] === type ? (part['text'] as string) : ''))
      .join('')
  const { inputTokens, cachedInputTokens, outputTokens } = data.usage
  const cost = data.spend?.at(-1)?.costUsd
  const notes = [
    data.model,
    `${count(inputTokens)} in (${percent(cachedInputTokens, inputTokens)} cached), ${count(outputTokens)} out`,
    cost && dollars(Number(cost)),
    duration(data.ms),
    data.attempt > 1 && `attempt ${data.attempt}`,
    data.finishReason === 'length' && 'cut off at the output limit',
  ]
  return {
    title: `Step ${data.step}`,
    tone: 'accent',
    note: notes.filter(Boolean).join(' · '),
    body: content ? (
      <>
        {promptOf(runId, data.step)}
        <Reply reasoning={textOf('reasoning')} text={textOf('text')} />
        {content.problem && <p className="failure">Rejected: {content.problem}</p>}
      </>
    ) : (
      ERASED
    ),
  }
}

export function failureEntry({ runId, data, content }: Event<'model.failed'>): Entry {
  return {
    title: data.compaction ? 'A compaction failed' : `Step ${data.step} failed`,
    tone: 'bad',
    note: data.retryable ? 'it can be tried again' : data.code,
    body: content ? (
      <>
        <Text>{content.message}</Text>
        {data.prompt && !data.retryable && promptOf(runId, data.step)}
      </>
    ) : (
      ERASED
    ),
  }
}

export function compactionEntry({ data, content }: Event<'context.compacted'>): Entry {
  const how = data.summarizedThrough
    ? `Steps up to ${data.summarizedThrough} became a summary${data.model ? `, by ${data.model}` : ''}.`
    : `The long results and arguments of steps up to ${data.stubbedThrough} became stubs.`
  return {
    title: `Compacted before step ${data.step}`,
    tone: 'warn',
    note: `from ${count(data.tokensBefore)} to ${count(data.tokensAfter)} tokens`,
    body: (
      <>
        <p className="muted">{how}</p>
        {content?.summary && <Text code>{content.summary}</Text>}
      </>
    ),
  }
}
