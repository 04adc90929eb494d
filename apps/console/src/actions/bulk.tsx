import type { RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { count, plural } from '../format.ts'
import { Confirm } from './confirm.tsx'

type Matched = Awaited<ReturnType<RunloreClient['outbox']['discard']>>

interface Props {
  verb: string
  title: string
  noun: string
  /** As in "3 rows will …" and "3 rows were …". */
  will: string
  done: string
  destructive?: boolean
  /** Which ones these are. */
  children?: ReactNode
  call: (client: RunloreClient, step: { dryRun: 'list' } | { only: string[] }) => Promise<Matched>
}

/** Acts on exactly those that its dialog has counted. */
export function Bulk({ noun, will, done, call, children, ...question }: Props): ReactNode {
  function outcome(matched: number, shown: number): string {
    const acted = `${plural(matched, noun)} ${matched === 1 ? 'was' : 'were'} ${done}.`
    if (matched === shown) return acted
    return `${acted} ${count(shown - matched)} of the ${count(shown)} shown had been dealt with or had changed meanwhile.`
  }
  return (
    <Confirm
      {...question}
      look={(client) => call(client, { dryRun: 'list' })}
      preview={({ matched, only = [] }) => (
        <>
          {children}
          <p>
            <b>
              {plural(only.length, noun)} will {will}.
            </b>{' '}
            {matched > only.length
              ? `They are the first of ${count(matched)}: do it again for the next.`
              : 'Any that come to match from now on are left alone.'}
          </p>
        </>
      )}
      act={async (client, { only = [] }) =>
        outcome((await call(client, { only })).matched, only.length)
      }
    />
  )
}
