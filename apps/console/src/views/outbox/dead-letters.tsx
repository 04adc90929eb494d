import type { DeadLetterCause, OutboxRow } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { Bulk } from '../../actions/bulk.tsx'
import { useLive } from '../../data.ts'
import { moment, plural, shortId } from '../../format.ts'
import { Card, Disclosure, Empty, Loaded } from '../../ui/layout.tsx'
import { Pager, UrlPager } from '../../ui/table.tsx'
import { Ago, RunLink, Text } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'

interface Filter {
  handler?: string
  cause?: string
  eventId?: string
}

const ERASED_ERROR = 'The error was removed by an erasure, as it may have quoted what was erased.'

/** An erasure leaves this word in place of an error, where it would read as the handler's own. */
const readable = (error: string | null): string =>
  error === null || error === 'Erased.' ? ERASED_ERROR : error

export function DeadLetters({ total }: { total: number | undefined }): ReactNode {
  const { cursor } = useParams()
  const causes = useLive(
    ['outbox', 'causes', cursor],
    (client) => client.outbox.causes({ cursor, limit: 25 }),
    5000,
  )
  return (
    <Card title="Dead letters" aside={Boolean(total) && <Repair filter={{}} suffix=" all" />}>
      <Loaded query={causes}>
        {({ data, nextCursor }) => (
          <>
            {data.length === 0 && (
              <Empty>
                No dead letters{cursor && ' on this page'}. Work that has failed for good waits here
                until you replay or discard it.
              </Empty>
            )}
            <ul className="plain ruled">
              {data.map((cause) => (
                <Cause key={cause.handler + cause.cause} group={cause} />
              ))}
            </ul>
            {(nextCursor ?? cursor) && total !== undefined && (
              <p className="muted footnote">
                These causes cover {data.reduce((sum, { count }) => sum + count, 0)} of{' '}
                {plural(total, 'row')}.
              </p>
            )}
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Card>
  )
}

function Repair({
  filter,
  error,
  suffix = '',
}: {
  filter: Filter
  error?: string
  suffix?: string
}): ReactNode {
  const request = { ...filter, status: 'dead' as const }
  const which = filter.handler ? `dead letters of ${filter.handler}` : 'all dead letters'
  const shown = error && <Text code>{error}</Text>
  return (
    <>
      <Bulk
        verb={`Replay${suffix}`}
        title={`Replay ${which}`}
        noun="row"
        will="be delivered again"
        done="replayed"
        call={(client, step) => client.outbox.replay({ ...request, ...step })}
      >
        {shown}
        <p>Mend the cause first, or they will die again.</p>
      </Bulk>
      <Bulk
        verb={`Discard${suffix}`}
        title={`Discard ${which}`}
        noun="row"
        will="never be delivered"
        done="discarded"
        destructive
        call={(client, step) => client.outbox.discard({ ...request, ...step })}
      >
        {shown}
      </Bulk>
    </>
  )
}

function Cause({ group }: { group: DeadLetterCause }): ReactNode {
  const { handler, cause, count, lastAt } = group
  const error = readable(group.error)
  const [isOpen, setOpen] = useState(false)
  return (
    <li className="stack">
      <div className="entry-head">
        <b>
          <code>{handler}</code>
        </b>
        <span className="muted">
          {plural(count, 'row')}, the last <Ago time={lastAt} />
        </span>
        <span className="row offset">
          <button className="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide rows' : 'Show rows'}
          </button>
          <Repair filter={{ handler, cause }} error={error} />
        </span>
      </div>
      {isOpen ? (
        <Rows filter={{ handler, cause }} />
      ) : (
        <>
          <Text code>{error}</Text>
          {count > 1 && error !== ERASED_ERROR && (
            <p className="muted">
              This is one row’s error. The others’ may differ in their numbers and ids.
            </p>
          )}
        </>
      )}
    </li>
  )
}

function Rows({ filter }: { filter: Filter }): ReactNode {
  const [cursor, setCursor] = useState<string>()
  const rows = useLive(
    ['outbox', filter, cursor],
    (client) => client.outbox.list({ ...filter, status: 'dead', cursor, limit: 20 }),
    5000,
  )
  return (
    <Loaded query={rows}>
      {({ data, nextCursor }) => (
        <>
          {data.length === 0 && <Empty>None is left.</Empty>}
          <ul className="plain ruled nested" aria-label={`Dead letters of ${filter.handler}`}>
            {data.map((row) => (
              <Row key={row.eventId} row={row} />
            ))}
          </ul>
          <Pager cursor={cursor} next={nextCursor} onChange={setCursor} />
        </>
      )}
    </Loaded>
  )
}

function Row({ row }: { row: OutboxRow }): ReactNode {
  const { eventId, handler, runId } = row
  const error = readable(row.lastError)
  return (
    <li className="stack">
      <div className="entry-head">
        {row.eventType} <span className="mono muted">{shortId(eventId)}</span>
        {runId && (
          <span>
            run <RunLink id={runId} />
          </span>
        )}
        <span className="muted">
          died <Ago time={row.finishedAt ?? row.runAt} />
        </span>
        <span className="row offset">
          <Repair filter={{ eventId, handler }} error={error} />
        </span>
      </div>
      <Text code>{error}</Text>
      {row.failures + row.crashes > 1 && (
        <Disclosure summary={plural(row.failures + row.crashes, 'attempt')}>
          <Attempts row={row} />
        </Disclosure>
      )}
    </li>
  )
}

function Attempts({ row: { eventId, handler } }: { row: OutboxRow }): ReactNode {
  const detail = useLive(
    ['outbox', eventId, handler],
    (client) => client.outbox.get(eventId, handler),
    15_000,
  )
  return (
    <Loaded query={detail}>
      {({ attempts }) =>
        attempts.map(({ attempt, kind, at, error }) => (
          <div key={attempt}>
            <span className="muted">
              Attempt {attempt} {kind}, {moment(at)}
            </span>
            {error && <Text code>{readable(error)}</Text>}
          </div>
        ))
      }
    </Loaded>
  )
}
