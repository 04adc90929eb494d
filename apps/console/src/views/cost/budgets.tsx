import type { Budget, BudgetAccount, Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { Confirm } from '../../actions/confirm.tsx'
import { changeAsShown } from '../../actions/definitions.ts'
import { useModal } from '../../actions/modal.tsx'
import { useLive } from '../../data.ts'
import { count, dollars, plural, spelt } from '../../format.ts'
import { useOperator } from '../../operator.ts'
import { Meter } from '../../ui/chart.tsx'
import { Card, Disclosure, Empty, Loaded } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { Ago, RunLink, SessionLink, UserLink } from '../../ui/values.tsx'
import { href } from '../../url.ts'
import { BudgetForm } from './budget-form.tsx'

const FAILURES_READ = 200

export function Budgets(): ReactNode {
  const { admin } = useOperator()
  const open = useModal()
  const budgets = useLive(['budgets'], (client) => Array.fromAsync(client.budgets.list()), 10_000)
  const { data: failures } = useLive(
    ['runs', 'over budget'],
    (client) => client.runs.list({ errorCode: 'budget_exceeded', limit: FAILURES_READ }),
    10_000,
  )
  const add = (
    <button
      disabled={!admin}
      onClick={() => open({ title: 'Set a budget', body: (close) => <BudgetForm close={close} /> })}
    >
      Set a budget
    </button>
  )
  return (
    <Card title="Budgets" aside={add}>
      <Loaded query={budgets}>
        {(all) =>
          all.length === 0 ? (
            <Empty>No budgets, so nothing limits what this app spends.</Empty>
          ) : (
            <ul className="plain ruled">
              {all.map((budget) => (
                <li key={budget.name} className="stack">
                  <Head budget={budget} />
                  <Meters budget={budget} />
                  <Stopped
                    // A run's error is the only record of which budget stopped it.
                    runs={
                      failures?.data.filter(({ error }) =>
                        error?.message.includes(`budget "${budget.name}"`),
                      ) ?? []
                    }
                    isCut={Boolean(failures?.nextCursor)}
                  />
                  {budget.per !== 'app' && (
                    <Disclosure summary="Who is nearest the limit">
                      <Accounts budget={budget} />
                    </Disclosure>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  )
}

function coverageOf({ per, period, match = {}, alertAt }: Budget): string {
  const conditions = [
    match.agent && `of the agent ${match.agent} and those that it calls`,
    match.userId && `for the user ${spelt(match.userId)}`,
    match.metadata && `with the metadata ${JSON.stringify(match.metadata)}`,
  ].filter(Boolean)
  const calls = conditions.length > 0 ? `calls ${conditions.join(', ')}` : 'all calls'
  const whose = per === 'app' ? 'the whole app' : `each ${per}`
  const when = period === 'total' ? 'for all time' : `each ${period} (UTC)`
  const alerts = [alertAt ?? []].flat().map((share) => `${count(share * 100)}%`)
  return `One allowance for ${whose}, ${when}. It covers ${calls}.${alerts.length > 0 ? ` It alerts at ${alerts.join(', ')}.` : ''}`
}

function Head({ budget }: { budget: Budget }): ReactNode {
  const { name } = budget
  const { admin } = useOperator()
  const open = useModal()
  return (
    <div className="entry-head">
      <div className="grows broad">
        <b>{name}</b>
        <p className="muted">{coverageOf(budget)}</p>
      </div>
      <button
        disabled={!admin}
        onClick={() =>
          open({
            title: `Change the budget ${name}`,
            body: (close) => <BudgetForm budget={budget} close={close} />,
          })
        }
      >
        Change
      </button>
      <Confirm
        verb="Remove"
        title={`Remove the budget ${name}`}
        destructive
        disabled={!admin}
        look={async () => budget}
        preview={() => (
          <p>{coverageOf(budget)} Without it, they are limited only by other budgets.</p>
        )}
        act={async (client) => {
          await changeAsShown(client.budgets, budget, () => client.budgets.delete(name))
          return `The budget ${name} is removed.`
        }}
      />
    </div>
  )
}

function Meters({ budget }: { budget: Budget }): ReactNode {
  const tokens = (amount: number): string => plural(amount, 'token')
  const limits = [
    [budget.limitUsd, budget.spentUsd, budget.reservedUsd, dollars],
    [budget.limitTokens, budget.spentTokens, budget.reservedTokens, tokens],
  ] as const
  return limits.map(
    ([limit, spent, reserved, format], place) =>
      limit !== undefined && (
        <div key={place} className={spent >= 0.8 * limit ? 'budget nearly-full' : 'budget'}>
          <Meter
            label={budget.name}
            share={limit ? spent / limit : 1}
            pending={limit ? reserved / limit : 0}
          />
          <span className="muted">
            {format(spent)} of {format(limit)}
            {budget.per !== 'app' && ` by the ${budget.per} nearest the limit`}, with estimates for
            unreported calls
            {reserved > 0 && `. Calls in flight hold ${format(reserved)} more`}.
          </span>
        </div>
      ),
  )
}

const USERS_NAMED = 5

function Stopped({ runs, isCut }: { runs: Run[]; isCut: boolean }): ReactNode {
  const [latest] = runs
  if (!latest) return null
  const users = Array.from(new Set(runs.flatMap(({ userId }) => userId ?? [])))
  return (
    <p className="failure name">
      It has stopped {isCut && 'at least '}
      {plural(runs.length, 'run')}, the last <Ago time={latest.finishedAt ?? latest.createdAt} />
      {users.slice(0, USERS_NAMED).map((id, place) => (
        <span key={id}>
          {place === 0 ? ', of ' : ', '}
          <UserLink id={id} />
        </span>
      ))}
      {users.length > USERS_NAMED && ` and ${users.length - USERS_NAMED} more`}.{' '}
      <Link href={href('/runs', { errorCode: 'budget_exceeded' })}>Runs stopped by budgets</Link>
    </p>
  )
}

function Accounts({ budget: { name } }: { budget: Budget }): ReactNode {
  const accounts = useLive(
    ['budgets', name],
    (client) => client.budgets.accounts(name, { limit: 10 }),
    30_000,
  )
  const whose = ({ userId, sessionId, runId }: BudgetAccount): ReactNode => (
    <>
      {userId && <UserLink id={userId} />}{' '}
      {userId && sessionId && !runId && <SessionLink userId={userId} sessionId={sessionId} />}{' '}
      {runId && <RunLink id={runId} />} {!userId && !runId && 'Erased'}
    </>
  )
  return (
    <Loaded query={accounts}>
      {({ data }) => (
        <Table
          label={`Nearest the limit of ${name}`}
          rows={data}
          keyOf={(account) => String(data.indexOf(account))}
          empty="Nobody has made a call under it in this period."
          columns={[
            { title: 'Who', kind: 'wide', cell: whose },
            { title: 'Spent', kind: 'end', cell: ({ spentUsd }) => dollars(spentUsd) },
            { title: 'Tokens', kind: 'end', cell: ({ spentTokens }) => count(spentTokens) },
          ]}
        />
      )}
    </Loaded>
  )
}
