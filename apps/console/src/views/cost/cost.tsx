import type { Usage } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { count, dollars } from '../../format.ts'
import { Chart, Meter } from '../../ui/chart.tsx'
import { Choice } from '../../ui/controls.tsx'
import { Card, Loaded, Page } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { UserLink } from '../../ui/values.tsx'
import { setParams, useParams } from '../../url.ts'
import { Budgets } from './budgets.tsx'
import { lastDays, Spend } from './spend.tsx'

const RANGES: [string, string][] = [
  ['7', '7 days'],
  ['30', '30 days'],
  ['90', '90 days'],
]
const GROUPS: [string, string][] = [
  ['model', 'Model'],
  ['agent', 'Agent'],
  ['user', 'User'],
]
const REFRESH_MS = 30_000
const ROWS_SHOWN = 50

export function Cost(): ReactNode {
  const { days = '30', by = 'model' } = useParams()
  const { dates, since, label } = lastDays(
    Math.min(Math.max(Math.trunc(Number(days)) || 30, 1), 366),
  )
  const daily = useLive(
    ['usage', 'day', since],
    (client) => client.usage({ groupBy: ['day'], since, limit: 1000 }),
    REFRESH_MS,
  )
  const grouped = useLive(
    ['usage', by, since],
    (client) => client.usage({ groupBy: [by as 'model'], since, order: 'cost', limit: ROWS_SHOWN }),
    REFRESH_MS,
  )

  return (
    <Page
      title="Cost"
      aside={
        <Choice
          label="Range"
          options={RANGES}
          value={days}
          onChange={(value) => setParams({ days: value })}
        />
      }
    >
      <Card title={label} aside={daily.data && <Spend of={daily.data.data} />}>
        <Loaded query={daily}>
          {({ data }) => (
            <Chart
              kind="bars"
              labels={dates}
              format={dollars}
              series={[
                {
                  name: 'Cost',
                  tone: 'accent',
                  values: dates.map(
                    (date) => data.find(({ day }) => day === date)?.pricedCostUsd ?? 0,
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      <Budgets />
      <Card
        title={`By ${by}`}
        aside={
          <Choice
            label="Group by"
            options={GROUPS}
            value={by}
            onChange={(value) => setParams({ by: value })}
          />
        }
      >
        <Loaded query={grouped}>
          {({ data, nextCursor }) => <Breakdown rows={data} by={by} isCut={nextCursor !== null} />}
        </Loaded>
      </Card>
    </Page>
  )
}

function Breakdown({ rows, by, isCut }: { rows: Usage[]; by: string; isCut: boolean }): ReactNode {
  const most = rows[0]?.pricedCostUsd || 1
  const nameOf = (row: Usage): string =>
    row.model ?? row.agent ?? row.userId ?? (by === 'user' ? 'No user, or erased' : 'No agent')
  return (
    <>
      <Table
        label="Cost"
        rows={rows}
        keyOf={({ model, agent, userId }) => JSON.stringify([model, agent, userId])}
        empty="No model has been called in this time."
        columns={[
          {
            title: GROUPS.find(([value]) => value === by)?.[1] ?? by,
            kind: 'wide',
            cell: (row) => (row.userId ? <UserLink id={row.userId} /> : nameOf(row)),
          },
          {
            title: 'Cost',
            kind: 'end',
            cell: (row) => <Spend of={[row]} />,
          },
          {
            title: 'Share',
            kind: 'wide',
            cell: (row) => <Meter label="Of the largest" share={row.pricedCostUsd / most} />,
          },
          { title: 'Calls', kind: 'end', cell: ({ calls }) => count(calls) },
          { title: 'Input', kind: 'end', cell: ({ inputTokens }) => count(inputTokens) },
          {
            title: 'Cached',
            kind: 'end',
            cell: ({ cachedInputTokens }) => count(cachedInputTokens),
          },
          { title: 'Output', kind: 'end', cell: ({ outputTokens }) => count(outputTokens) },
        ]}
      />
      {isCut && (
        <p className="muted">
          These are the dearest {ROWS_SHOWN}. <code>runlore usage</code> lists all.
        </p>
      )}
    </>
  )
}
