import type { DeadLetterCause } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { useLive } from '../data.ts'
import { count, NONE, plural, roughly, shortId } from '../format.ts'
import { Confirm } from '../ui/confirm.tsx'
import { Card, Empty, Loaded, Page } from '../ui/layout.tsx'
import { Pager, Table } from '../ui/table.tsx'
import { Ago, RunLink, Text } from '../ui/values.tsx'

export function Outbox(): ReactNode {
  const causes = useLive(['outbox', 'causes'], (client) => client.outbox.causes(), 5000)
  const stats = useLive(['outbox', 'stats'], (client) => client.outbox.stats())
  return (
    <Page title="Outbox">
      <Card
        title="Dead letters"
        aside={(causes.data?.data.length ?? 0) > 1 && <Repair filter={{}} suffix=" all" />}
      >
        <Loaded query={causes}>
          {({ data }) =>
            data.length === 0 ? (
              <Empty>
                No dead letters. Work that has failed for good waits here until you replay or
                discard it.
              </Empty>
            ) : (
              <ul className="plain ruled">
                {data.map((cause) => (
                  <Cause key={cause.handler + cause.cause} group={cause} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      <Card title="Open rows by handler">
        <Loaded query={stats}>
          {({ handlers }) => (
            <Table
              label="Open rows by handler"
              rows={Object.entries(handlers)}
              keyOf={([name]) => name}
              empty="All work is done."
              columns={[
                { title: 'Handler', kind: 'wide', cell: ([name]) => <code>{name}</code> },
                { title: 'Pending', kind: 'end', cell: ([, each]) => count(each.pending) },
                {
                  title: 'Oldest',
                  kind: 'end',
                  cell: ([, each]) =>
                    each.pending > 0 ? roughly(each.oldestPendingSeconds * 1000) : NONE,
                },
                { title: 'Running', kind: 'end', cell: ([, each]) => count(each.running) },
                { title: 'Scheduled', kind: 'end', cell: ([, each]) => count(each.scheduled) },
                { title: 'Parked', kind: 'end', cell: ([, each]) => count(each.parked) },
                { title: 'Dead', kind: 'end', cell: ([, each]) => count(each.dead) },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  )
}

interface Filter {
  handler?: string
  cause?: string
  eventId?: string
}

function Repair({ filter, suffix = '' }: { filter: Filter; suffix?: string }): ReactNode {
  const request = { ...filter, status: 'dead' as const }
  return (
    <>
      <Confirm
        verb={`Replay${suffix}`}
        title="Replay dead letters"
        act={(client, dryRun) => client.outbox.replay({ ...request, dryRun })}
        preview={({ matched }) => (
          <p>
            {plural(matched, 'row')} will be delivered again. Mend the cause first, or they will die
            again.
          </p>
        )}
      />
      <Confirm
        verb={`Discard${suffix}`}
        title="Discard dead letters"
        destructive
        act={(client, dryRun) => client.outbox.discard({ ...request, dryRun })}
        preview={({ matched }) => <p>{plural(matched, 'row')} will never be delivered.</p>}
      />
    </>
  )
}

function Cause({ group }: { group: DeadLetterCause }): ReactNode {
  const { handler, cause, error, lastAt } = group
  const [isOpen, setOpen] = useState(false)
  return (
    <li className="stack">
      <div className="entry-head">
        <b>
          <code>{handler}</code>
        </b>
        <span className="muted">
          {plural(group.count, 'row')}, the last <Ago time={lastAt} />
        </span>
        <span className="row offset">
          <button className="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide rows' : 'Show rows'}
          </button>
          <Repair filter={{ handler, cause }} />
        </span>
      </div>
      <Text code>{error ?? 'The error has been erased.'}</Text>
      {isOpen && <Rows filter={{ handler, cause }} />}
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
          <Table
            label={`Dead letters of ${filter.handler}`}
            rows={data}
            keyOf={({ eventId }) => eventId}
            empty="None is left."
            columns={[
              {
                title: 'Event',
                kind: 'wide',
                cell: ({ eventId, eventType }) => (
                  <>
                    {eventType} <span className="mono muted">{shortId(eventId)}</span>
                  </>
                ),
              },
              { title: 'Run', cell: ({ runId }) => (runId ? <RunLink id={runId} /> : NONE) },
              {
                title: 'Died',
                cell: ({ finishedAt, runAt }) => <Ago time={finishedAt ?? runAt} />,
              },
              {
                title: 'Failures',
                kind: 'end',
                cell: ({ failures, crashes }) => failures + crashes,
              },
              {
                title: 'Actions',
                kind: 'end',
                cell: ({ eventId, handler }) => (
                  <span className="row pager">
                    <Repair filter={{ eventId, handler }} />
                  </span>
                ),
              },
            ]}
          />
          <Pager cursor={cursor} next={nextCursor} onChange={setCursor} />
        </>
      )}
    </Loaded>
  )
}
