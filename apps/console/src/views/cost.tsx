import type { Budget, Usage } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive, useParams } from '../data.ts'
import { count, dollars } from '../format.ts'
import { Chart, Meter } from '../ui/chart.tsx'
import { Choice } from '../ui/controls.tsx'
import { Card, Empty, Loaded, Page } from '../ui/layout.tsx'
import { Table } from '../ui/table.tsx'
import { UserLink } from '../ui/values.tsx'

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
  const [{ days = '30', by = 'model' }, setParams] = useParams()
  const length = Math.min(Number(days) || 30, 366)
  const dates = Array.from({ length }, (_, day) =>
    new Date(Date.now() - (length - 1 - day) * 86_400_000).toISOString().slice(0, 10),
  )
  const since = `${dates[0]}T00:00:00Z`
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
  const budgets = useLive(['budgets'], (client) => client.budgets.list(), 10_000)
  const total = daily.data?.data.reduce((sum, { pricedCostUsd }) => sum + pricedCostUsd, 0)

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
      <div className="columns wide-first">
        <Card title="By day (UTC)" aside={<b>{dollars(total)} in all</b>}>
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
        <Card title="Budgets">
          <Loaded query={budgets}>
            {({ data }) =>
              data.length === 0 ? (
                <Empty>No budgets. Set one with PUT /v1/budgets/NAME.</Empty>
              ) : (
                <ul className="plain ruled">
                  {data.map((budget) => (
                    <BudgetBar key={budget.name} budget={budget} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Card>
      </div>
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
        keyOf={nameOf}
        empty="No model has been called in this time."
        columns={[
          {
            title: GROUPS.find(([value]) => value === by)?.[1] ?? by,
            cell: (row) => (row.userId ? <UserLink id={row.userId} /> : nameOf(row)),
          },
          {
            title: 'Cost',
            kind: 'end',
            cell: (row) =>
              row.unpricedCalls === 0
                ? dollars(row.costUsd)
                : row.pricedCostUsd > 0
                  ? `over ${dollars(row.pricedCostUsd)}`
                  : 'no price',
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

function BudgetBar({ budget }: { budget: Budget }): ReactNode {
  const { name, per, period, limitUsd, limitTokens } = budget
  const limits = [
    {
      limit: limitUsd,
      spent: budget.spentUsd,
      reserved: budget.reservedUsd,
      format: dollars,
      unit: '',
    },
    {
      limit: limitTokens,
      spent: budget.spentTokens,
      reserved: budget.reservedTokens,
      format: count,
      unit: ' tokens',
    },
  ]
  return (
    <li className="stack">
      <div className="entry-head">
        <b>{name}</b>
        <span className="muted">
          {period === 'total' ? 'in all' : `each ${period}`}
          {per !== 'app' && `, for the ${per} nearest the limit`}
        </span>
      </div>
      {limits.map(
        ({ limit, spent, reserved, format, unit }) =>
          limit !== undefined && (
            <div key={unit} className={spent >= 0.8 * limit ? 'budget nearly-full' : 'budget'}>
              <Meter
                label={name}
                share={limit ? spent / limit : 1}
                pending={limit ? reserved / limit : 0}
              />
              <span className="muted">
                {format(spent)} of {format(limit)}
                {unit}
              </span>
            </div>
          ),
      )}
    </li>
  )
}
