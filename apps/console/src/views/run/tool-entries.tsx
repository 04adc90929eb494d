import type { Event } from '@runlore/client'
import { duration } from '../../format.ts'
import { Disclosure, Facets } from '../../ui/layout.tsx'
import { Data, ERASED, RunLink, Text } from '../../ui/values.tsx'
import type { Entry } from './entry.ts'

type Start = Event<'tool.started'>
type Result = Event<'tool.completed'>

const isSameCall = (start: Start, result: Result): boolean =>
  start.data.step === result.data.step && start.data.index === result.data.index

export function toolEntry(start: Start, events: Event[]): Entry {
  const { data, content } = start
  const result = events.find(
    (each): each is Result => each.type === 'tool.completed' && isSameCall(start, each),
  )
  return callEntry({ ...data, ...content }, result)
}

/** A call that was denied, or was not valid, has a result and no start. */
export function refusedEntry(result: Result, events: Event[]): Entry | undefined {
  if (events.some((each) => each.type === 'tool.started' && isSameCall(each, result)))
    return undefined
  const step = events.findLast(
    (each): each is Event<'model.completed'> =>
      each.type === 'model.completed' && each.data.step === result.data.step,
  )
  const calls = step?.content?.parts.filter((part) => part['type'] === 'tool-call')
  const tool = result.content?.tool ?? result.data.tool
  return callEntry({ tool, input: calls?.[result.data.index]?.['input'] }, result)
}

interface Call {
  tool?: string | undefined
  input?: unknown
  childRunId?: string | undefined
}

function callEntry({ tool, input, childRunId }: Call, result: Result | undefined): Entry {
  return {
    title: (
      <>
        <code>{tool ?? 'A tool'}</code> {childRunId && <RunLink id={childRunId} />}
      </>
    ),
    tone: result?.data.errorCode ? 'bad' : undefined,
    note: result
      ? [result.data.errorCode, result.data.ms !== undefined && duration(result.data.ms)]
          .filter(Boolean)
          .join(' · ')
      : 'no result yet',
    body: (
      <Facets
        of={{
          Arguments: input === undefined ? ERASED : <Data value={input} />,
          Result: result && (result.content ? <Data value={result.content.output} /> : ERASED),
          Stack: result?.content?.stack && (
            <Disclosure summary="Show">
              <Text code>{result.content.stack}</Text>
            </Disclosure>
          ),
        }}
      />
    ),
  }
}
