import type { Fact } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { useAsk } from '../../actions/confirm.tsx'
import { useAction } from '../../actions/use-action.ts'
import { useLive } from '../../data.ts'
import { minute } from '../../format.ts'
import { submitted } from '../../ui/controls.tsx'
import { Card, Empty, Loaded } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { Badge, SessionLink } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'
import { Erase, erasing, type Target } from '../erasure/erase.tsx'

const QUOTES_SHOWN = 3

export function Facts({ userId }: { userId: string }): ReactNode {
  const { cursor } = useParams()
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
  const ask = useAsk()
  const erase: Target['erase'] = (client, options) => client.memory.erase(userId, id, options)
  const correct = useAction(async (client, corrected: string) => {
    const replaces = key === 'note' ? id : undefined
    const written = await client.memory.write(userId, {
      key,
      value: corrected,
      importance,
      replaces,
    })
    // Where a key holds many values the wrong one stays, and only an erasure removes it.
    if (written.id !== id && (await client.memory.get(userId, id)).status === 'active')
      ask(erasing({ title: `“${corrected}” is saved. Erase “${value}”?`, erase }))
    setCorrecting(false)
    return `The correction of ${key} is saved.`
  }, `correct ${key}`)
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
          <Erase title={`Erase “${value}”`} erase={erase} />
        </span>
      </div>
      <span className="muted">
        {fact.validTo
          ? `${minute(fact.validFrom)} to ${minute(fact.validTo)}`
          : `Since ${minute(fact.validFrom)}`}
        {sources.length === 0 && ', written directly'}
      </span>
      {sources.slice(-QUOTES_SHOWN).map(({ sessionId, messageId, quote }) => (
        <blockquote key={`${sessionId} ${messageId}`}>
          <span dir="auto">{quote ? `“${quote}”` : 'No quote is kept.'}</span>{' '}
          {sessionId && (
            <SessionLink userId={userId} sessionId={sessionId} messageId={messageId}>
              Open the message
            </SessionLink>
          )}
        </blockquote>
      ))}
      {isCorrecting && (
        <form
          className="stack"
          onSubmit={submitted(({ corrected = '' }) => correct.start(corrected))}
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
        </form>
      )}
    </li>
  )
}
