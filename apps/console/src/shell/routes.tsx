import type { ReactNode } from 'react'
import { Link, Route, Switch } from 'wouter'
import { Empty, Page } from '../ui/layout.tsx'
import { Agents } from '../views/agents/agents.tsx'
import { Approvals } from '../views/approvals/approvals.tsx'
import { Chat } from '../views/chat/chat.tsx'
import { Inbox } from '../views/chat/inbox.tsx'
import { Cost } from '../views/cost/cost.tsx'
import { Receipt } from '../views/erasure/receipt.tsx'
import { Find } from '../views/find.tsx'
import { Compare } from '../views/forks/compare.tsx'
import { EvalPage } from '../views/forks/eval-page.tsx'
import { Evals } from '../views/forks/evals.tsx'
import { Knowledge } from '../views/knowledge/knowledge.tsx'
import { Memory } from '../views/memory/memory.tsx'
import { Outbox } from '../views/outbox/outbox.tsx'
import { Overview } from '../views/overview/overview.tsx'
import { RunPage } from '../views/run/run-page.tsx'
import { Runs } from '../views/runs/runs.tsx'
import { Schedules } from '../views/schedules.tsx'

/** The API serves the page at each of these paths: see apps/api/src/console.ts. */
export function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Overview} />
      <Route path="/runs" component={Runs} />
      <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
      <Route path="/runs/:id/compare">{({ id }) => <Compare key={id} id={id} />}</Route>
      <Route path="/evals" component={Evals} />
      <Route path="/evals/:id">{({ id }) => <EvalPage key={id} id={id} />}</Route>
      <Route path="/approvals" component={Approvals} />
      <Route path="/inbox" component={Inbox} />
      <Route path="/chat" component={Chat} />
      <Route path="/memory" component={Memory} />
      <Route path="/knowledge" component={Knowledge} />
      <Route path="/schedules" component={Schedules} />
      <Route path="/outbox" component={Outbox} />
      <Route path="/cost" component={Cost} />
      <Route path="/agents" component={Agents} />
      <Route path="/find" component={Find} />
      <Route path="/erasures/:id">{({ id }) => <Receipt key={id} id={id} />}</Route>
      <Route>
        <Page title="No such page">
          <Empty>
            Go to the <Link href="/">overview</Link>.
          </Empty>
        </Page>
      </Route>
    </Switch>
  )
}
