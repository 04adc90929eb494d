import type { Erasure } from '@runlore/client'
import type { ReactNode } from 'react'
import { plural } from '../../format.ts'

/** What goes with each kind, beyond what is counted, and what stays. As in docs/erasure.md. */
const KINDS: Record<Erasure['kind'], { goes: string; stays: string }> = {
  user: {
    goes: 'The user’s id, runs, uploads, state and tokens, and budgets that are only theirs.',
    stays: 'The app’s state, and the totals of what they used.',
  },
  session: {
    goes: 'The session’s runs and state.',
    stays: 'The user’s other sessions, and facts that those state too.',
  },
  run: {
    goes: 'The run’s input, steps, output and descendants. If it is under way, it is cancelled.',
    stays: 'Its status, times and usage, and the rest of its session.',
  },
  message: {
    goes: 'Its attachments, and the state that it set. A run’s input takes the whole run with it.',
    stays: 'Other messages, also those that say the same.',
  },
  fact: {
    goes: 'Every statement of the fact.',
    stays: 'The messages that it came from, in their transcripts. Erase those to remove the words.',
  },
  episode: { goes: 'The summary.', stays: 'Its messages, which are not summarised again.' },
  file: {
    goes: 'The file’s name and bytes, and documents that were read from it.',
    stays: 'The messages that it was attached to.',
  },
  space: { goes: 'The space.', stays: 'Replies that were written from its passages.' },
  document: { goes: 'All of its versions.', stays: 'Replies that were written from its passages.' },
}

export function countsOf({ counts }: Erasure): string[] {
  const amounts = {
    session: counts.sessions,
    message: counts.messages,
    fact: counts.facts,
    episode: counts.episodes,
    document: counts.documents ?? 0,
    passage: counts.passages ?? 0,
  }
  return Object.entries(amounts).flatMap(([noun, amount]) =>
    amount > 0 ? plural(amount, noun) : [],
  )
}

const FACTS_NAMED = 10

function named(facts: { key: string; value: string }[] = []): string[] {
  const lines = facts.slice(0, FACTS_NAMED).map(({ key, value }) => `${key}: ${value}`)
  return facts.length > FACTS_NAMED ? [...lines, `and ${facts.length - FACTS_NAMED} more`] : lines
}

export function Consequences({ erasure }: { erasure: Erasure }): ReactNode {
  const { kind, counts, runs, facts, stillNamedIn } = erasure
  const isPlan = erasure.status === 'dry_run'
  const withheld = plural(counts.withheldMessages, 'message')
  return (
    <>
      <Part
        title={isPlan ? 'What goes' : 'What went'}
        lines={[
          ...countsOf(erasure).map((amount) =>
            isPlan ? `${amount} will be erased.` : `${amount}.`,
          ),
          ...named(facts?.erased),
          KINDS[kind].goes,
        ]}
      />
      {facts && facts.restored.length > 0 && (
        <Part
          title="What comes back"
          lines={named(facts.restored).map((fact) => `${fact} will hold again.`)}
        />
      )}
      <Part
        title="What stays"
        lines={[
          KINDS[kind].stays,
          counts.withheldMessages > 0 && `${withheld} in transcripts, but no longer in memory.`,
          runs.length > 0 &&
            `${plural(runs.length, 'run')} had been given it, and may have repeated it in a reply.`,
          ...stillNamedIn.map(
            (each) =>
              `The ${each.kind} “${each.name}” holds the user’s id. Change it, then erase again.`,
          ),
          'Backups, exports, and what providers, tools and webhooks were sent.',
        ]}
      />
    </>
  )
}

function Part({ title, lines }: { title: string; lines: (string | false)[] }): ReactNode {
  return (
    <section className="consequences" aria-label={title}>
      <b>{title}</b>
      <ul>{lines.map((line, place) => line && <li key={place}>{line}</li>)}</ul>
    </section>
  )
}
