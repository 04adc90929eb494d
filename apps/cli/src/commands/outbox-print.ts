import { cutText, type OutboxRow, type OutboxRowDetail, type OutboxStats } from '@runlore/contracts'
import { printTable } from './print.ts'

export function printStats({ handlers, ...total }: OutboxStats): void {
  printTable(
    ['HANDLER', 'PENDING', 'SCHEDULED', 'RUNNING', 'PARKED', 'DEAD', 'OLDEST PENDING'],
    [...Object.entries(handlers), ['(all)', total] as const].map(([handler, counts]) => [
      handler,
      counts.pending,
      counts.scheduled,
      counts.running,
      counts.parked,
      counts.dead,
      counts.pending > 0 ? `${Math.round(counts.oldestPendingSeconds)} s` : null,
    ]),
  )
}

export function printRows(rows: OutboxRow[]): void {
  printTable(
    ['EVENT', 'TYPE', 'HANDLER', 'STATUS', 'FAILURES', 'CREATED', 'LAST ERROR'],
    rows.map((row) => [
      row.eventId,
      row.eventType,
      row.handler,
      row.status,
      row.failures + row.crashes,
      row.createdAt,
      row.lastError && cutText(row.lastError, 60),
    ]),
  )
}

export function printRowDetails(rows: OutboxRowDetail[]): void {
  for (const [index, row] of rows.entries()) {
    if (index > 0) console.log()
    printTable(
      ['Event', `${row.eventId} (${row.eventType})`],
      [
        ['Handler', row.handler],
        ['Run', row.runId],
        ['Status', row.status],
        ['Created', row.createdAt],
        row.finishedAt ? ['Finished', row.finishedAt] : ['Due', row.runAt],
      ],
    )
    if (row.attempts.length === 0) continue
    console.log()
    printTable(
      ['ATTEMPT', 'AT', 'WORKER', 'ERROR'],
      row.attempts.map(({ attempt, at, workerId, kind, error }) => [
        attempt,
        at,
        workerId,
        kind === 'crashed' ? 'Its worker died.' : error,
      ]),
    )
  }
}
