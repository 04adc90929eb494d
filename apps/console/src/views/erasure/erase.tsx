import type { Erasure, RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { Confirm, type Question } from '../../actions/confirm.tsx'
import { plural } from '../../format.ts'
import { Consequences, countsOf } from './consequences.tsx'

export interface Target {
  verb?: string
  title: string
  /** The thing itself, as the operator was reading it. */
  quote?: string | undefined
  erase: (client: RunloreClient, options: { dryRun?: 'list' }) => Promise<Erasure>
  onDone?: () => void
}

const QUOTED_CHARS = 300

export function erasing({
  verb = 'Erase',
  title,
  quote,
  erase,
  onDone,
}: Target): Question<Erasure> {
  return {
    verb,
    title,
    destructive: true,
    look: (client) => erase(client, { dryRun: 'list' }),
    preview: (plan) => (
      <>
        {quote && (
          <blockquote className="text" dir="auto">
            {quote.length > QUOTED_CHARS ? `${quote.slice(0, QUOTED_CHARS)}…` : quote}
          </blockquote>
        )}
        <p>This cannot be undone.</p>
        {plan.kind === 'user' && countsOf(plan).length === 0 && (
          <p className="failure">
            This app has no session or memory under exactly this id. Check its spelling, and the
            app.
          </p>
        )}
        <Consequences erasure={plan} />
      </>
    ),
    async act(client) {
      const receipt = await erase(client, {})
      onDone?.()
      return outcomeOf(receipt)
    },
  }
}

export function Erase({ small, ...target }: Target & { small?: boolean }): ReactNode {
  return <Confirm {...erasing(target)} small={small} />
}

/** It stays on the screen, so it holds nothing of what was erased. */
function outcomeOf(receipt: Erasure): ReactNode {
  const counts = countsOf(receipt).join(', ')
  return (
    <>
      The {receipt.kind} is erased{counts && `: ${counts}`}.{' '}
      {receipt.runs.length > 0 && `${plural(receipt.runs.length, 'run')} may have repeated it. `}
      {receipt.stillNamedIn.length > 0 && 'Some definitions still hold the id. '}
      <Link href={`/erasures/${receipt.id}`}>Open the receipt</Link>
    </>
  )
}
