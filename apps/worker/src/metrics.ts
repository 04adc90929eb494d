import { type OutboxStats, unlessAborted } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { listSubscribedHandlers, listWorkers, outboxStats } from '@runlore/outbox'
import {
  countOverdueRuns,
  countWaitingRuns,
  LATENCY_QUANTILES,
  recentRunLatency,
  type RunLatency,
  WAIT_CAUSES,
  type Waits,
} from '@runlore/runs'
import { countFailingSchedules } from '@runlore/schedules'
import { METRICS_CONTENT_TYPE, type Reading, renderMetrics } from '@runlore/telemetry'

const PATIENCE_MS = 5000

/** Answers a scrape. The figures come from the database, so they cover the whole fleet. */
export function createMetrics(log: Log): () => Promise<Response> {
  // Scrapes that overlap share one reading, so a slow database is not given more to do.
  let reading: Promise<Reading[]> | undefined
  return async () => {
    reading ??= readFleet(log).finally(() => (reading = undefined))
    const fleet = await unlessAborted(reading, AbortSignal.timeout(PATIENCE_MS)).catch(
      (error: unknown) => log.logger.warn({ error }, 'could not read the metrics'),
    )
    const up: Reading = {
      name: 'runlore_database_up',
      help: 'Whether the database answered. If not, the other runlore_ metrics are absent.',
      samples: [[{}, fleet ? 1 : 0]],
    }
    const text = await renderMetrics([up, ...(fleet ?? [])])
    return new Response(text, { headers: { 'content-type': METRICS_CONTENT_TYPE } })
  }
}

async function readFleet(log: Log): Promise<Reading[]> {
  const [stats, subscribed, workers, latency, waits, overdue, failing] = await Promise.all([
    outboxStats(log),
    listSubscribedHandlers(log),
    listWorkers(log),
    recentRunLatency(log),
    countWaitingRuns(log),
    countOverdueRuns(log),
    countFailingSchedules(log),
  ])
  return [
    ...outboxReadings(stats, subscribed),
    {
      name: 'runlore_workers',
      help: 'Workers that are alive and not draining.',
      samples: [[{}, workers.filter(({ alive, draining }) => alive && !draining).length]],
    },
    ...runReadings(latency),
    ...waitReadings(waits),
    {
      name: 'runlore_runs_overdue',
      help: 'Runs that a worker has held for longer than their timeoutSeconds.',
      samples: [[{}, overdue]],
    },
    {
      name: 'runlore_schedules_failing',
      help: 'Schedules whose latest tick was refused.',
      samples: [[{}, failing]],
    },
  ]
}

function outboxReadings(stats: OutboxStats, subscribed: string[]): Reading[] {
  const counts = new Map(Object.entries(stats.handlers))
  // An idle handler reports zeros, because an alert cannot tell a missing series from a good one.
  const handlers = Array.from(new Set([...subscribed, ...counts.keys()]))
  const gauges = [
    ['pending', 'pending', 'The backlog: rows that are due, or await a retry.'],
    ['scheduled', 'scheduled', 'Rows whose first attempt is not yet due.'],
    ['running', 'running', 'Rows that a worker holds.'],
    ['parked', 'parked', 'Rows that wait for their turn, a limit or an answer.'],
    ['dead', 'dead', 'Dead letters.'],
    ['oldest_pending_seconds', 'oldestPendingSeconds', 'How long the oldest row has been due.'],
  ] as const
  return gauges.map(([name, field, help]) => ({
    name: `runlore_outbox_${name}`,
    help,
    samples: handlers.map((handler) => [{ handler }, counts.get(handler)?.[field] ?? 0]),
  }))
}

function waitReadings(waits: Waits[]): Reading[] {
  const samples = (field: 'runs' | 'oldestSeconds'): Reading['samples'] =>
    WAIT_CAUSES.map((cause) => [
      { cause },
      waits.find((each) => each.cause === cause)?.[field] ?? 0,
    ])
  return [
    {
      name: 'runlore_runs_waiting',
      help: 'Runs that are due and not executing.',
      samples: samples('runs'),
    },
    {
      name: 'runlore_runs_oldest_waiting_seconds',
      help: 'The longest that one of them has gone without getting anything done.',
      samples: samples('oldestSeconds'),
    },
  ]
}

function runReadings(agents: RunLatency[]): Reading[] {
  const quantiles = (field: 'wait' | 'duration'): Reading['samples'] =>
    agents.flatMap(({ agent, [field]: seconds }) =>
      LATENCY_QUANTILES.map((quantile, index): Reading['samples'][number] => [
        { agent, quantile },
        seconds[index] ?? 0,
      ]),
    )
  return [
    {
      name: 'runlore_run_wait_seconds',
      help: 'From being due to starting, of the runs that ended lately.',
      samples: quantiles('wait'),
    },
    {
      name: 'runlore_run_duration_seconds',
      help: 'From being due to ending, of the runs that ended lately.',
      samples: quantiles('duration'),
    },
    {
      name: 'runlore_run_failure_ratio',
      help: 'The share that failed, of the runs that ended lately.',
      samples: agents.map(({ agent, runs, failed }) => [{ agent }, failed / runs]),
    },
  ]
}
