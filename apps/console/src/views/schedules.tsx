import type { RunloreClient, Schedule } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { Confirm } from '../actions/confirm.tsx'
import { changeAsShown } from '../actions/definitions.ts'
import { useAction } from '../actions/use-action.ts'
import { useLive } from '../data.ts'
import { moment, plural } from '../format.ts'
import { useOperator } from '../operator.ts'
import { Card, Empty, Facets, Loaded, Page } from '../ui/layout.tsx'
import { UrlPager } from '../ui/table.tsx'
import { Ago, Badge, Data, RunLink, RunStatus, UserLink } from '../ui/values.tsx'
import { href, useParams } from '../url.ts'

export function Schedules(): ReactNode {
  const { cursor } = useParams()
  const schedules = useLive(
    ['schedules', cursor],
    (client) => client.schedules.list({ cursor, limit: 20 }),
    5000,
  )
  return (
    <Page title="Schedules">
      <Loaded query={schedules}>
        {({ data, nextCursor }) => (
          <>
            {data.length === 0 && (
              <div className="card">
                <Empty>
                  No schedules. Define one under <code>schedules</code> in the config, or with PUT
                  /v1/schedules/NAME.
                </Empty>
              </div>
            )}
            {data.map((schedule) => (
              <ScheduleCard key={schedule.name} schedule={schedule} />
            ))}
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

const IF_MISSED: Record<Schedule['ifMissed'], string> = {
  latest: 'After downtime, one run makes up for all missed ticks.',
  all: 'After downtime, each missed tick gets a run.',
  skip: 'Ticks that are missed during downtime are dropped.',
}

const IF_RUNNING: Record<Schedule['ifRunning'], string> = {
  skip: 'A tick is dropped while the last run is unfinished.',
  allow: 'Its runs may overlap.',
}

/** They stand below the schedule's own time zone, so they name the one that they are in. */
function nextTimes(times: string[]): string {
  if (times.length === 0) return 'Never'
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  return `${times.slice(0, 3).map(moment).join(' · ')} (your time, ${timeZone})`
}

function ScheduleCard({ schedule }: { schedule: Schedule }): ReactNode {
  const { name, cron, timezone, run, paused, next, error, pendingTicks } = schedule
  const latest = useLive(
    ['runs', 'of schedule', name],
    (client) => client.runs.list({ schedule: name, limit: 1 }),
    10_000,
  )
  const last = latest.data?.data[0]
  return (
    <Card title={name} aside={<Actions schedule={schedule} />}>
      <Facets
        of={{
          When: (
            <>
              <code>{cron}</code> in {timezone} {paused && <Badge of="paused" />}
            </>
          ),
          Next: paused ? 'Not while it is paused' : nextTimes(next),
          Starts: (
            <>
              {run.agent}{' '}
              {run.userId && (
                <>
                  for <UserLink id={run.userId} />
                </>
              )}
            </>
          ),
          Input: <Data value={run.input} />,
          'Last run': last ? (
            <>
              <RunLink id={last.id} /> <RunStatus run={last} /> <Ago time={last.createdAt} />.{' '}
              <Link href={href('/runs', { schedule: name })}>All of its runs</Link>
            </>
          ) : (
            'None yet'
          ),
          Rules: `${IF_MISSED[schedule.ifMissed]} ${IF_RUNNING[schedule.ifRunning]}`,
          'Defined in':
            schedule.source === 'config'
              ? 'The config. Change it there.'
              : `The API, version ${schedule.version}`,
          Due: pendingTicks > 0 && `${plural(pendingTicks, 'tick')} to start`,
          Refused: error && (
            <span className="bad">
              {error.message} <Ago time={error.at} />
            </span>
          ),
        }}
      />
    </Card>
  )
}

function Actions({ schedule }: { schedule: Schedule }): ReactNode {
  const { name, cron, timezone, run, ifMissed, ifRunning, paused } = schedule
  const canChange = useOperator().admin && schedule.source === 'api'
  const asShown = <T,>(client: RunloreClient, change: () => Promise<T>): Promise<T> =>
    changeAsShown(client.schedules, schedule, change)
  const setPaused = useAction(async (client, to: boolean) => {
    await asShown(client, () =>
      client.schedules.put(name, { cron, timezone, run, ifMissed, ifRunning, paused: to }),
    )
    return `The schedule ${name} is ${to ? 'paused' : 'resumed'}.`
  }, `change the schedule ${name}`)
  return (
    <>
      <Confirm
        verb="Run now"
        title={`Run ${name} now`}
        look={(client) => client.schedules.get(name)}
        preview={(now) => (
          <Facets of={{ Starts: now.run.agent, Input: <Data value={now.run.input} /> }} />
        )}
        act={async (client, shown) => {
          const { id } = await changeAsShown(client.schedules, shown, () =>
            client.schedules.trigger(name),
          )
          return (
            <>
              The schedule {name} has started run <RunLink id={id} />.
            </>
          )
        }}
      />
      <button
        className="guarded"
        disabled={!canChange || paused}
        onClick={() => setPaused.start(true)}
      >
        Pause
      </button>
      <button
        className="guarded"
        disabled={!canChange || !paused}
        onClick={() => setPaused.start(false)}
      >
        Resume
      </button>
      <Confirm
        verb="Remove"
        title={`Remove the schedule ${name}`}
        destructive
        disabled={!canChange}
        look={async () => schedule}
        preview={() => (
          <p>It starts no more runs of {run.agent}. Those that it has started go on.</p>
        )}
        act={async (client) => {
          await asShown(client, () => client.schedules.delete(name))
          return `The schedule ${name} is removed.`
        }}
      />
    </>
  )
}
