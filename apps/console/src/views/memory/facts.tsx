import type { Erasure, Fact, RunloreClient } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { toSearch, useAction, useLive, useParams } from '../../data.ts'
import { minute } from '../../format.ts'
import { submitted } from '../../ui/controls.tsx'
import { Card, Empty, Failure, Loaded } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { Badge } from '../../ui/values.tsx'
import { Erase, EraseDialog } from './erase.tsx'

const QUOTES_SHOWN = 3

export function Facts({ userId }: { userId: string }): ReactNode {
  const [{ cursor }] = useParams()
  const facts = useLive(['facts', userId, 'all', cursor], (client) =>
    client.memory.facts(userId, { status: 'all', cursor, limit: 500 }),
  )
  return (
    <Loaded query={facts}>
      {({ data, nextCursor }) => {
        const known = data.filter(({ status }) => status !== 'invalidated').toReversed()
        const keys = Array.from(Map.groupBy(known, ({ key }) => key)).sort(([a], [b]) =>
          a.localeCompare(b),
        )
        return (
          <>
            {keys.length === 0 && (
              <div className="card">
                <Empty>
                  No facts. They come from what the user says about themselves, once a memory model
                  is set.
                </Empty>
              </div>
            )}
            <div className="facts">
              {keys.map(([key, history]) => (
                <Card key={key} title={key}>
                  <ul className="plain ruled">
                    {history.map((fact) => (
                      <FactItem key={fact.id} userId={userId} fact={fact} />
                    ))}
                  </ul>
                </Card>
              ))}
            </div>
            <UrlPager next={nextCursor} />
          </>
        )
      }}
    </Loaded>
  )
}

function FactItem({ userId, fact }: { userId: string; fact: Fact }): ReactNode {
  const { id, key, value, status, importance, sources } = fact
  const [isCorrecting, setCorrecting] = useState(false)
  const correct = useAction(async (client, corrected: string) => {
    const written = await client.memory.write(userId, { key, value: corrected, importance })
    // Where a key holds many values the wrong one stays, and only an erasure removes it.
    const stays = written.id !== id && (await client.memory.get(userId, id)).status === 'active'
    setCorrecting(false)
    return { stays }
  })
  const erase = (client: RunloreClient, dryRun: boolean): Promise<Erasure> =>
    client.memory.erase(userId, id, { dryRun })
  return (
    <li className="stack">
      <div className="entry-head">
        <b className={status === 'active' ? 'value' : 'value muted'} dir="auto">
          {value}
        </b>
        <Badge of={fact.dormant ? 'dormant' : status} />
        {importance !== 'medium' && (
          <Badge of={importance}>
            {importance === 'core' ? importance : `${importance} importance`}
          </Badge>
        )}
        <span className="row offset">
          {status === 'active' && (
            <button aria-expanded={isCorrecting} onClick={() => setCorrecting(!isCorrecting)}>
              Correct
            </button>
          )}
          <Erase title={`Erase “${value}”`} act={erase} />
          {correct.data?.stays && (
            <EraseDialog
              title={`“${correct.variables}” is saved. Erase “${value}”?`}
              act={erase}
              onClose={correct.reset}
            />
          )}
        </span>
      </div>
      <span className="muted">
        {fact.validTo
          ? `${minute(fact.validFrom)} to ${minute(fact.validTo)}`
          : `Since ${minute(fact.validFrom)}`}
        {sources.length === 0 && ', written directly'}
      </span>
      {sources.slice(-QUOTES_SHOWN).map(({ sessionId, messageId, quote }) => (
        <blockquote key={messageId}>
          <span dir="auto">{quote ? `“${quote}”` : 'No quote is kept.'}</span>{' '}
          {sessionId && (
            <Link
              className="source"
              href={`/chat?${toSearch({ user: userId, session: sessionId }).toString()}`}
            >
              Open the session
            </Link>
          )}
        </blockquote>
      ))}
      {isCorrecting && (
        <form
          className="stack"
          onSubmit={submitted(({ corrected = '' }) => correct.mutate(corrected))}
        >
          <div className="row">
            <input
              className="grows"
              name="corrected"
              aria-label="Correct value"
              defaultValue={value ?? ''}
              required
              autoFocus
            />
            <button className="primary" disabled={correct.isPending}>
              Save
            </button>
          </div>
          <Failure error={correct.error} />
        </form>
      )}
    </li>
  )
}
